import { parseInput, Refusal, type Wording } from '@deckwright/deck';
import { z } from 'zod';
import type { Services } from '../../platform/context/services';
import { drawFormulas, MOST_FORMULAS } from '../formulas/draw-formulas';
import { formulaTasks } from '../formulas/tasks';
import { loadLinkedCards } from './linked-cards';
import { say } from './messages';
import { PUPILS, type OpenLink } from './open-link';

const wanted = z.object({ tex: z.array(z.string()).max(MOST_FORMULAS) });

/** In characters. An answer ends with the formula that passes it, and the page asks again for the rest. */
const MOST_PATH = 1_000_000;

/** Draws those that are on the deck's cards, so that a link cannot set the server any other work. */
export async function drawLinkedFormulas(
  { db, threads }: Services,
  link: OpenLink,
  body: unknown,
  word: Wording,
): Promise<object[]> {
  const { formulas } = await loadLinkedCards(db, link);
  const { tex: sources } = parseInput(wanted, body);
  if (new Set(sources).size < sources.length)
    throw new Refusal('BAD_USER_INPUT', say.formulaRepeated());
  const drawn = await drawFormulas(
    sources.filter((tex) => formulas.has(tex)),
    (unknown) => threads.run(formulaTasks.drawEach, unknown, { accountId: PUPILS }),
  );
  const answers: object[] = [];
  let length = 0;
  for (const tex of sources) {
    const { inline = null, display = null, problem } = drawn.find((each) => each.tex === tex) ?? {};
    answers.push({ inline, display, problem: problem ? word(problem) : null });
    length += (inline?.path.length ?? 0) + (display?.path.length ?? 0);
    if (length > MOST_PATH) break;
  }
  return answers;
}
