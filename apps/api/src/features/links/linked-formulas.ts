import { parseInput, type Wording } from '@deckwright/deck';
import { z } from 'zod';
import type { Services } from '../../platform/context/services';
import { drawFormulas, MOST_FORMULAS } from '../formulas/draw-formulas';
import { formulaTasks } from '../formulas/tasks';
import { loadLinkedCards } from './linked-cards';
import { PUPILS, type OpenLink } from './open-link';

const wanted = z.object({ tex: z.array(z.string()).max(MOST_FORMULAS) });

/** Draws those that are on the deck's cards, so that a link cannot set the server any other work. */
export async function drawLinkedFormulas(
  { db, threads }: Services,
  link: OpenLink,
  body: unknown,
  word: Wording,
): Promise<object[]> {
  const { formulas } = await loadLinkedCards(db, link);
  const { tex: sources } = parseInput(wanted, body);
  const drawn = await drawFormulas(
    sources.filter((tex) => formulas.has(tex)),
    (unknown) => threads.run(formulaTasks.drawEach, unknown, { accountId: PUPILS }),
  );
  return sources.map((tex) => {
    const { inline = null, display = null, problem } = drawn.find((each) => each.tex === tex) ?? {};
    return { inline, display, problem: problem ? word(problem) : null };
  });
}
