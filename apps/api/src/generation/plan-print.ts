import { drawSeed } from '@deckwright/games';
import { printOptionsSchema } from '@deckwright/layout';
import { requireDeck } from '../access/deck-policy';
import { parseInput } from '../failure';
import type { Context } from '../graphql/context';
import { snapshotDeck } from './deck-snapshot';
import type { GenerationInput } from './generation-input';
import { runPreviewTask } from './preview-task';
import type { Plan } from './print-tasks';

/** Deals, verifies and measures. Previews and jobs both start here, so they refuse alike. */
export async function planPrint(context: Context, input: GenerationInput): Promise<Plan> {
  const { deckId, game, seed, clashes, cardIds, sets } = input;
  const deck = deckId == null ? null : await requireDeck(context, 'view', deckId);
  return runPreviewTask(context, 'plan', {
    deck: deck && (await snapshotDeck(context, deck)),
    order: { game, seed: seed?.trim() || drawSeed(), clashes, cardIds, sets },
    print: parseInput(printOptionsSchema, input.print),
    format: input.format ?? 'PDF',
  });
}
