import { isBlank, SIDES, type Side } from '@deckwright/deck';
import type { Chance } from '../dealing/chance';
import { SIDES_CHOSEN, type SideChoice } from '../dealing/option-types';
import type { DealtFace, Row } from '../deck/deck';
import { isOnlyEmoji } from '../drawing/lettering';
import { at, grouped } from '../lists';
import { betterSide, SIDE_NAMES } from '../worksheet/choosing';
import type { Kind } from './options';
import { promptsOf, type Prompt } from './prompts';

function canBeWritten({ text, hint, picture }: DealtFace): boolean {
  return isBlank(text) ? !picture && !isBlank(hint) : !isOnlyEmoji(text);
}

/** The prompts on these sides that a test of this kind can ask. */
export function askable(rows: readonly Row[], ask: SideChoice, kind: Kind): Prompt[] {
  const prompts = promptsOf(rows, SIDES_CHOSEN[ask]);
  return kind === 'WRITE' ? prompts.filter(({ answers }) => answers.some(canBeWritten)) : prompts;
}

export function usualAsk(rows: readonly Row[], kind: Kind): SideChoice {
  const written = (side: Side): number =>
    rows.filter((row) => canBeWritten(side === 'front' ? row.back : row.front)).length;
  return kind === 'WRITE' ? SIDE_NAMES[betterSide(written)] : 'FRONT';
}

/** In any order, with the sides in turn. No card is asked both ways, where each would answer the other. */
export function eachCardOnce(prompts: readonly Prompt[], chance: Chance): Prompt[] {
  const bySide = grouped(chance.shuffled(prompts), ({ face }) => [face.origin.side]);
  const piles = chance.shuffled(SIDES).map((side) => bySide.get(side) ?? []);
  const asked = new Set<Row>();
  const chosen: Prompt[] = [];
  for (let turn = 0; piles.some((pile) => pile.length > 0); turn++) {
    const pile = at(piles, turn % piles.length);
    let prompt = pile.pop();
    while (prompt?.rows.every((row) => asked.has(row))) prompt = pile.pop();
    if (!prompt) continue;
    for (const row of prompt.rows) asked.add(row);
    chosen.push(prompt);
  }
  return chosen;
}
