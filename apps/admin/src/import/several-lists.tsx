import { readableText } from '@deckwright/deck';
import type { ComponentProps, ReactNode } from 'react';
import { toFace } from '@/api/face';
import { sideBySide } from '@/language/formats';
import { Stack } from '@/ui/layout';
import { Switch } from '@/ui/switch';
import { DeckItem, DeckItems } from './deck-item';
import { headline, type Counts } from './headline';
import { isTaken } from './import-lists';
import { chosenDecks, countsOf, settleDetails, suggestDetails, type List } from './list';
import { ListFields } from './list-fields';
import { ListPreview } from './list-preview';
import type { DeckToFill, PreviewedCard } from './operations';
import { texts } from './texts';
import type { Workbook } from './use-lists';
import type { PreviewedList } from './use-previews';

const EXCERPT_LENGTH = 24;

interface SeveralListsProps {
  lists: PreviewedList[];
  deck: DeckToFill | undefined;
  /** Why the last import refused a list, by its key. */
  failures: Record<string, string>;
  workbooks: Workbook[];
  onEachSheet: (list: List, sheets: string[]) => void;
  onOneSheet: (workbook: Workbook) => void;
}

function describeLists(lists: PreviewedList[], isForNewDecks: boolean): string {
  const read = lists.flatMap((list) => (list.preview ? { list, preview: list.preview } : []));
  const counts = read.map(({ list, preview }) => countsOf(list, preview, isForNewDecks));
  const sum = (name: keyof Counts): number => counts.reduce((all, one) => all + one[name], 0);
  const decks = read.flatMap(({ list, preview }) => chosenDecks(list, preview));
  return headline(
    {
      addedCount: sum('addedCount'),
      updatedCount: sum('updatedCount'),
      repeatCount: sum('repeatCount'),
    },
    isForNewDecks ? decks.length : 0,
  );
}

function excerpt({ text, html }: PreviewedCard['front']): string {
  const letters = [...readableText(toFace({ text, html }))];
  const start = letters.slice(0, EXCERPT_LENGTH).join('');
  // Isolated, so that Arabic or Hebrew does not turn the line around.
  return `\u2068${start}${letters.length > EXCERPT_LENGTH ? '…' : ''}\u2069`;
}

function remarkOn(
  list: PreviewedList,
  failure: string | undefined,
): ComponentProps<typeof DeckItem>['remark'] {
  const reason = list.problem ?? failure;
  if (reason) return { tone: 'error', text: list.problem ?? texts.notImported({ reason }) };
  const { warnings = [], sheet, sheets } = list.preview ?? {};
  if (sheet && sheets && sheets.length > 1 && !list.source.sheet) {
    return { tone: 'warning', text: texts.onlyOneSheet({ sheet, count: sheets.length }) };
  }
  const needsLook = warnings.some(({ code }) => code !== 'ROWS_SKIPPED');
  return needsLook ? { tone: 'warning', text: texts.pleaseCheck() } : undefined;
}

/** Files or sheets, a line each. Any of them opens to its own preview. */
export function SeveralLists(props: SeveralListsProps): ReactNode {
  const { lists, deck, failures, workbooks, onEachSheet, onOneSheet } = props;
  return (
    <Stack gap={3}>
      <h2 aria-live="polite">{describeLists(lists.filter(isTaken), !deck)}</h2>
      {workbooks.map((workbook) => (
        <Switch
          key={workbook.key}
          label={texts.deckEachSheet({ count: workbook.sheets.length })}
          description={workbook.name}
          isSelected
          onChange={() => onOneSheet(workbook)}
        />
      ))}
      <DeckItems>
        {lists.map((list) => {
          const { key, name, preview, problem, settings } = list;
          const isOneNewDeck = !deck && preview?.decks.length === 1;
          const { title } = settleDetails(suggestDetails(list, preview), settings.details);
          const [first] = preview?.added ?? [];
          const summary = preview
            ? sideBySide(
                isOneNewDeck && title !== preview.decks[0]?.title && title !== name && name,
                describeLists([list], !deck),
                first && texts.example({ front: excerpt(first.front), back: excerpt(first.back) }),
              )
            : texts.reading();
          return (
            <DeckItem
              key={key}
              title={isOneNewDeck ? title : name}
              summary={problem ? '' : summary}
              remark={remarkOn(list, failures[key])}
              isChosen={!settings.isLeftOut && !problem}
              isDisabled={problem !== undefined}
              onChosenChange={(isChosen) => list.change({ isLeftOut: !isChosen })}
            >
              {preview && <ListFields {...{ list, preview, deck }} />}
              <ListPreview {...{ list, deck, onEachSheet }} level={3} />
            </DeckItem>
          );
        })}
      </DeckItems>
    </Stack>
  );
}
