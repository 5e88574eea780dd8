import type { Chance } from '../dealing/chance';
import { cannotDeal, optionFix } from '../dealing/refusals';
import { at, range } from '../lists';
import { evenPlaces } from './choices';
import type { Group } from './content';
import { say } from './messages';
import type { Kind } from './options';

const factorial = (count: number): number => range(count, 1).reduce((a, b) => a * b, 1);

/** The column to match with, in which most answers are not simply opposite their prompts. */
function withColumn(group: Group, chance: Chance): Group {
  const inOrder = group.map(({ answers }) => at(answers, 0));
  for (;;) {
    const choices = chance.shuffled(inOrder);
    const opposite = choices.filter((choice, index) => choice === inOrder[index]).length;
    if (group.length === 2 || 2 * opposite < group.length) {
      return group.map((question) => ({ ...question, choices }));
    }
  }
}

/** Puts the right answer among the wrong ones. */
function withRightChoice(group: Group, chance: Chance): Group {
  const places = evenPlaces(group.length, chance);
  return group.map((question, index) => ({
    ...question,
    choices: chance
      .shuffled(question.choices)
      .toSpliced(at(places, index), 0, at(question.answers, 0)),
  }));
}

const WITH_CHOICES: Record<Kind, (group: Group, chance: Chance) => Group> = {
  WRITE: (group) => group,
  CHOOSE: withRightChoice,
  MATCH: withColumn,
};

/** The questions in so many different orders. They come with their wrong choices alone, if any. */
export function versionsOf(groups: Group[], count: number, kind: Kind, chance: Chance): Group[][] {
  const orders = [groups, ...groups].reduce((all, { length }) => all * factorial(length), 1);
  if (count > orders) {
    throw cannotDeal(say.tooFewOrders({ count: groups.flat().length, orders }), [
      optionFix(say.useVersions({ count: orders }), 'test', { versions: orders }),
    ]);
  }
  const versions = new Map<string, Group[]>();
  while (versions.size < count) {
    const version = chance
      .shuffled(groups)
      .map((group) => WITH_CHOICES[kind](chance.shuffled(group), chance));
    versions.set(String(version.flat().map(({ prompt }) => prompt)), version);
  }
  return [...versions.values()];
}
