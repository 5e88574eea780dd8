import { parseInput, Refusal } from '@deckwright/deck';
import { drawSeed } from '@deckwright/games';
import { printOptionsSchema } from '@deckwright/layout';
import type { Context } from '../../../platform/context/context';
import type { GenerationInput } from '../inputs/generation-input';
import { say } from '../messages';
import type { Plan } from '../tasks/print-tasks';
import { shareFits } from '../tasks/recall-fits';
import { printingTasks } from '../tasks/tasks';
import { snapshotDecks } from './deck-snapshot';
import { runPreviewTask } from './preview-task';
import { addressToPrint } from './printed-link';
import { requireDecks, versionOf } from './require-decks';

shareFits();

/** Deals, verifies and measures. Previews and jobs both start here, so they refuse alike. */
export async function planPrint(
  context: Context,
  input: GenerationInput,
): Promise<Plan & { deckIds: string[]; deckVersion: number | null }> {
  const { deckId, deckIds, eachDeck, game, seed, clashes, cardIds, sets, hints, readings } = input;
  if (deckId != null && deckIds != null) throw new Refusal('BAD_USER_INPUT', say.deckIdOrIds());
  const ids = deckId == null ? deckIds : [deckId];
  const decks = ids ? await requireDecks(context, ids) : [];
  const deckVersion = ids ? versionOf(decks) : null;
  if (ids && input.deckVersion != null && input.deckVersion !== deckVersion) {
    throw new Refusal('CONFLICT', say.deckChanged());
  }
  const print = parseInput(printOptionsSchema, input.print);
  // A link opens one deck, so a print of several has none.
  const onlyId = decks.length === 1 ? decks[0]?.id : null;
  const linkAddress = await addressToPrint(context, { deckId: onlyId, game }, print.linkId);
  const plan = await runPreviewTask(context, printingTasks.plan, {
    deal: {
      decks: ids ? await snapshotDecks(context, decks) : null,
      isPack: !!eachDeck && decks.length > 1,
      ...{ game, clashes, cardIds, sets, hints, readings },
      seed: seed?.trim() || drawSeed(),
    },
    print,
    linkAddress,
    format: input.format ?? 'PDF',
    locale: context.locale,
  });
  return { ...plan, deckIds: decks.map(({ id }) => id), deckVersion };
}
