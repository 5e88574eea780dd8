import { parseInput, Refusal } from '@deckwright/deck';
import { drawSeed } from '@deckwright/games';
import { printOptionsSchema } from '@deckwright/layout';
import type { Context } from '../../../platform/context/context';
import { requireDeck } from '../../access/deck-policy';
import type { GenerationInput } from '../inputs/generation-input';
import { say } from '../messages';
import type { Plan } from '../tasks/print-tasks';
import { shareFits } from '../tasks/recall-fits';
import { printingTasks } from '../tasks/tasks';
import { snapshotDeck } from './deck-snapshot';
import { runPreviewTask } from './preview-task';
import { addressToPrint } from './printed-link';

shareFits();

/** Deals, verifies and measures. Previews and jobs both start here, so they refuse alike. */
export async function planPrint(
  context: Context,
  input: GenerationInput,
): Promise<Plan & { deckVersion: number | null }> {
  const { deckId, game, seed, clashes, cardIds, sets, hints, readings } = input;
  const deck = deckId == null ? null : await requireDeck(context, 'view', deckId);
  if (deck && input.deckVersion != null && input.deckVersion !== deck.version) {
    throw new Refusal('CONFLICT', say.deckChanged());
  }
  const print = parseInput(printOptionsSchema, input.print);
  const linkAddress = await addressToPrint(context, { deckId, game }, print.linkId);
  const plan = await runPreviewTask(context, printingTasks.plan, {
    deal: {
      deck: deck && (await snapshotDeck(context, deck)),
      ...{ game, clashes, cardIds, sets, hints, readings },
      seed: seed?.trim() || drawSeed(),
    },
    print,
    linkAddress,
    format: input.format ?? 'PDF',
    locale: context.locale,
  });
  return { ...plan, deckVersion: deck?.version ?? null };
}
