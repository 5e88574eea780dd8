import type { Warning, Wording } from '@deckwright/deck';
import {
  creditsFor,
  type Measurer,
  type PrintDocument,
  type PrintOptions,
  type Recall,
  type SilhouetteOf,
} from '@deckwright/layout';
import type { GameDeal } from './deal-game';
import { faceFinder } from './dealing/face-list';
import { describeGame } from './describe-game';
import type { Layout } from './drawing/job';
import {
  requireFewEnoughPages,
  requirePrintable,
  requireReadableFormulas,
} from './drawing/require-printable';
import { gameNamed } from './printables';

export interface Tools {
  measurer: Measurer;
  silhouetteOf: SilhouetteOf;
  /** The language of the paper. */
  wording: Wording;
  recall?: Recall;
  /** Of the link that `linkId` names. */
  linkAddress?: string | null;
}

/** Cheap whatever the size of the deal: a page is drawn only when it is asked for. */
export async function layOutDeal(
  { game, title, seed, sets, faces, content, options }: GameDeal,
  print: PrintOptions,
  { measurer, silhouetteOf, wording, recall, linkAddress }: Tools,
): Promise<Layout> {
  requirePrintable(faces, measurer);
  await requireReadableFormulas(faces, { measurer, typeface: print.typeface });
  const printable = gameNamed(game);
  // A deal stored long ago gets the defaults of any options added since.
  const settled = describeGame({ [game]: options }, wording).options;
  const layout = await printable.layOut({
    ...{ title, seed, sets, content, print, silhouetteOf, wording, linkAddress },
    options: settled,
    rules: printable.rules?.(settled),
    credits: creditsFor(faces, measurer, wording),
    faceAt: faceFinder(faces),
    pen: { measurer, recall, typeface: print.typeface },
  });
  requireFewEnoughPages(layout.document);
  let key: PrintDocument | null | undefined;
  let warnings: Warning[] | undefined;
  return {
    ...layout,
    key: () => (key ??= layout.key()),
    warnings: () => (warnings ??= layout.warnings()),
  };
}
