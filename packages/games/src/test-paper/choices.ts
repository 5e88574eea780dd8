import type { Chance } from '../dealing/chance';
import type { DealtFace, Row } from '../deck/deck';
import { at, grouped, range } from '../lists';
import { Meanings } from './meanings';
import type { Prompt } from './prompts';

export const CHOICE_COUNT = 4;
/** The wrong choices are the likeliest of this many. */
const CONSIDERED = 7;
const LARGEST_GROUP = 10;
/** Faces longer than this make tall rows, of which fewer fit a page. */
const LONG_TEXT = 100;
const LARGEST_LONG_GROUP = 5;

/** Whether a face may pass for the prompt, or for any answer to it. */
function mayFit(meanings: Meanings, prompt: Prompt, face: DealtFace): boolean {
  return prompt.answers.some((answer) => meanings.areRelated(answer, face));
}

/** A choice of another kind or length is ruled out without knowing anything. */
function unlikeness(one: DealtFace, other: DealtFace): number {
  const kindOf = ({ picture, text }: DealtFace): string => `${!picture} ${/\p{L}/u.test(text)}`;
  const [a, b] = [one.text.length + 4, other.text.length + 4];
  return (kindOf(one) === kindOf(other) ? 0 : 10) + Math.max(a, b) / Math.min(a, b);
}

/** Gives three choices that are surely wrong for a prompt and unlike each other, if there are three. */
export function wrongChoicesFrom(
  rows: readonly Row[],
  chance: Chance,
): (prompt: Prompt) => DealtFace[] | undefined {
  const meanings = new Meanings(rows);
  const families = [...grouped(rows, (row) => [meanings.familyOf(row.front)]).values()];
  return (prompt) => {
    const right = at(prompt.answers, 0);
    const wrong: DealtFace[] = [];
    for (const family of chance.sample(families, 4 * CONSIDERED)) {
      const face = at(family, chance.below(family.length))[right.origin.side];
      if (mayFit(meanings, prompt, face)) continue;
      if (wrong.some((other) => meanings.areAlike(other, face))) continue;
      if (wrong.push(face) === CONSIDERED) break;
    }
    wrong.sort((a, b) => unlikeness(a, right) - unlikeness(b, right));
    return wrong.length >= CHOICE_COUNT - 1 ? wrong.slice(0, CHOICE_COUNT - 1) : undefined;
  };
}

/** A place for the right choice of each question, each place as often as the others. */
export function evenPlaces(count: number, chance: Chance): number[] {
  const places = chance.shuffled(range(CHOICE_COUNT));
  return chance.shuffled(range(count).map((index) => at(places, index % CHOICE_COUNT)));
}

/** Groups of about one size that fit a page, in which no answer might go with another's prompt. */
export function matchingGroups(prompts: readonly Prompt[], rows: readonly Row[]): Prompt[][] {
  const meanings = new Meanings(rows);
  const isLong = ({ text, hint }: DealtFace): boolean =>
    text.length + hint.length > LONG_TEXT || text.split('\n').length > 3;
  const hasLong = prompts.some(({ face, answers }) => isLong(face) || isLong(at(answers, 0)));
  const largest = hasLong ? LARGEST_LONG_GROUP : LARGEST_GROUP;
  const groups = range(Math.ceil(prompts.length / largest)).map((): Prompt[] => []);
  const areApart = (one: Prompt, other: Prompt): boolean =>
    !mayFit(meanings, one, other.face) && !mayFit(meanings, other, one.face);
  const suits = (prompt: Prompt, group: Prompt[]): boolean =>
    group.every((member) => areApart(prompt, member));
  for (const prompt of prompts) {
    const home = groups
      .toSorted((a, b) => a.length - b.length)
      .find((group) => group.length < largest && suits(prompt, group));
    if (home) home.push(prompt);
    else groups.push([prompt]);
  }
  // A prompt that is alone borrows from the largest groups, until its own is nearly as large.
  for (const group of groups.filter(({ length }) => length === 1)) {
    for (const lender of groups.toSorted((a, b) => b.length - a.length)) {
      for (const prompt of [...lender]) {
        if (lender.length < group.length + 2 || !suits(prompt, group)) continue;
        group.push(...lender.splice(lender.indexOf(prompt), 1));
      }
    }
  }
  return groups.filter((group) => group.length > 1);
}
