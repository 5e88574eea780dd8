import type { ReactNode } from 'react';
import { sideBySide, timeAgo } from '@/language/formats';
import { Muted } from '@/ui/layout';
import { DUPLEX_MODES } from '../choices/duplex-modes';
import type { AnySettled } from '../choices/game-form';
import { PAPER_NAMES, SIZE_NAMES, STYLE_NAMES, TYPEFACES } from '../choices/names';
import { formNamed } from '../games/games';
import { printOptionsOf, type EarlierPrint } from './earlier-print';
import { texts } from './texts';

function describeOptions(earlier: EarlierPrint): string {
  const { game, options, sets, settled, deckIds, hints, readings } = earlier;
  const print = printOptionsOf(earlier);
  const { cardWidth: width, cardHeight: height, cardSize } = print;
  return sideBySide(
    deckIds.length > 1 &&
      (earlier.eachDeck ? texts.eachOfDecks : texts.decksAsOne)({ count: deckIds.length }),
    ...formNamed(game).describe(options as AnySettled),
    sets > 1 && (settled.isCut ? texts.sets : texts.copies)({ count: sets }),
    width && height
      ? texts.ownSize({ width, height })
      : cardSize && texts.namedSize({ name: SIZE_NAMES[cardSize]() }),
    print.landscape && texts.sideways(),
    PAPER_NAMES[print.paper](),
    print.packing === 'DENSE' && texts.savePaper(),
    settled.hasBacks && DUPLEX_MODES[print.duplex].label(),
    TYPEFACES[print.typeface].label(),
    print.fillCard && settled.canFill
      ? texts.filled()
      : settled.heeds.includes('fontSize') && texts.textSize({ size: print.fontSize }),
    print.style !== 'PLAIN' && texts.style({ name: STYLE_NAMES[print.style]() }),
    hints !== 'BOTH' && texts.hintsOff({ hints }),
    !readings && texts.noReadings(),
    print.rulesCard && settled.hasRules && texts.withRules(),
    print.bleed > 0 && texts.bleed({ length: print.bleed }),
    !print.cutLines && texts.noCutLines(),
  );
}

function describeCards(print: EarlierPrint): string {
  const { sheets } = printOptionsOf(print);
  const cards = print.cardCount;
  if (print.format === 'PNG') return texts.asPictures({ cards });
  if (!print.settled.isCut) return texts.pageCount({ count: print.sheetCount });
  if (!sheets) return texts.onSheets({ cards, sheets: print.sheetCount });
  return texts.onSomeSheets({ cards, sheets: sheets.length, numbers: sheets.join(', ') });
}

/** What was printed, with which options, by whom and when. */
export function PrintSummary({ print }: { print: EarlierPrint }): ReactNode {
  const when = timeAgo(print.createdAt);
  return (
    <div>
      <Muted>{texts.withCode({ cards: describeCards(print), seed: print.seed })}</Muted>
      <Muted>{describeOptions(print)}</Muted>
      <Muted>
        {print.creator ? texts.byWhomAndWhen({ name: print.creator.name, when }) : when}
      </Muted>
    </div>
  );
}
