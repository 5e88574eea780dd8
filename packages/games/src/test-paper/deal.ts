import type { Fix, Refusal } from '@deckwright/deck';
import type { Chance } from '../dealing/chance';
import type { SideChoice } from '../dealing/option-types';
import { cannotDeal, optionFix } from '../dealing/refusals';
import type { Assessment, Dealer, DealRequest, Dealt, Suggestion } from '../dealing/request';
import type { DealtFace, Row } from '../deck/deck';
import { equalNumberWarnings } from '../deck/equal-numbers';
import { Selection } from '../deck/selection';
import { leftOut } from '../worksheet/choosing';
import { CHOICE_COUNT, matchingGroups, wrongChoicesFrom } from './choices';
import type { Content } from './content';
import { say } from './messages';
import { MOST_QUESTIONS, type Kind, type Options } from './options';
import { withoutGiveaways, type Prompt } from './prompts';
import { askable, eachCardOnce, usualAsk } from './questions';
import { versionsOf } from './versions';

const SAMPLE = 20;
/** A back with more characters than this is a sentence. */
const DEFINITION = 24;

type Posed = Prompt & { wrong?: DealtFace[] };

/** Poses up to `count` of the prompts, in groups. */
type Poser = (prompts: Prompt[], count: number, rows: Row[], chance: Chance) => Posed[][];

const POSERS: Record<Kind, Poser> = {
  WRITE: (prompts, count) => [prompts.slice(0, count)],
  CHOOSE: (prompts, count, rows, chance) => {
    const wrongChoicesFor = wrongChoicesFrom(rows, chance);
    const posed: Posed[] = [];
    for (const prompt of prompts) {
      const wrong = wrongChoicesFor(prompt);
      if (wrong && posed.push({ ...prompt, wrong }) === count) break;
    }
    return [posed];
  },
  MATCH: (prompts, count, rows) => matchingGroups(prompts.slice(0, count), rows),
};

const NOT_POSED = { WRITE: say.notWritten, CHOOSE: say.noWrongChoices, MATCH: say.noGroup };

function nothingToAsk(rows: Row[], ask: SideChoice, kind: Kind): Refusal {
  const fix = (label: Fix['label'], change: object): Fix => optionFix(label, 'test', { ...change });
  if (rows.length === 0) return cannotDeal(say.noPairs());
  if (kind !== 'WRITE') {
    const canWrite = askable(rows, ask, 'WRITE').length > 0;
    return cannotDeal(
      kind === 'CHOOSE' ? say.tooFewChoices() : say.nothingToMatch(),
      canWrite ? [fix(say.letWrite(), { kind: 'WRITE' })] : [],
    );
  }
  const other = ask === 'BACK' ? 'FRONT' : 'BACK';
  return cannotDeal(say.nothingToWrite(), [
    ...(askable(rows, other, kind).length > 0 ? [fix(say.askOtherSide(), { ask: other })] : []),
    ...(rows.length >= CHOICE_COUNT ? [fix(say.letChoose(), { kind: 'CHOOSE' })] : []),
  ]);
}

export function deal(
  { rows: all, options }: DealRequest<Options>,
  { chance, idOf }: Dealer,
): Dealt<Options, Content> {
  const { kind, questionCount: asked } = options;
  const pairs = new Selection(all).having('front', 'back');
  const rows = withoutGiveaways(pairs.rows);
  const ask = options.ask ?? usualAsk(rows, kind);
  const prompts = eachCardOnce(askable(rows, ask, kind), chance);
  const groups = POSERS[kind](prompts, asked ?? MOST_QUESTIONS, rows, chance);
  const posed = groups.flat();
  if (posed.length === 0) throw nothingToAsk(rows, ask, kind);
  if (asked !== undefined && asked > prompts.length) {
    const available = prompts.length;
    throw cannotDeal(say.fewerThanAsked({ asked, available }), [
      optionFix(say.useAll({ available }), 'test', { questionCount: available }),
    ]);
  }

  const questions = groups.map((group) =>
    group.map(({ face, answers, wrong = [] }) => ({
      prompt: idOf(face),
      answers: answers.map((answer) => idOf(answer)),
      choices: wrong.map((choice) => idOf(choice)),
    })),
  );
  const without = (used: Prompt[]): Row[] => {
    const usedRows = new Set(used.flatMap((prompt) => prompt.rows));
    return rows.filter((row) => !usedRows.has(row));
  };
  const unaskable = new Set(without(prompts));
  const unused = without(posed).filter((row) => !unaskable.has(row));
  const isFull = posed.length === (asked ?? MOST_QUESTIONS);
  const surplus = asked === undefined ? unused : [];
  return {
    content: { versions: versionsOf(questions, options.versions, kind, chance) },
    settled: { ask, questionCount: posed.length },
    warnings: [
      ...pairs.warnings,
      // Choices are kept apart, but a pupil who writes may give the answer to the other spelling.
      ...equalNumberWarnings(kind === 'WRITE' ? [posed.map(({ face }) => face)] : []),
      ...leftOut([...unaskable, ...(isFull ? [] : unused)], NOT_POSED[kind]),
      ...leftOut(isFull ? surplus : [], (values) =>
        say.noRoom({ ...values, most: MOST_QUESTIONS }),
      ),
    ],
  };
}

function questionCountOf(rows: readonly Row[], ask?: SideChoice): number {
  const pairs = withoutGiveaways(new Selection(rows).having('front', 'back').rows);
  return askable(pairs, ask ?? usualAsk(pairs, 'WRITE'), 'WRITE').length;
}

export function assess(rows: readonly Row[]): Assessment {
  const { ask, questionCount } = suggest(rows).options ?? {};
  const count = questionCount ?? questionCountOf(rows, ask);
  if (count > 0) return { ready: true, summary: say.makes({ count }) };
  const hasPairs = new Selection(rows).having('front', 'back').rows.length > 0;
  return { ready: false, summary: hasPairs ? say.needsWords() : say.needsPairs() };
}

/** A unit's list is tested whole, and a longer one by a sample. Pupils write a term, not its definition. */
export function suggest(rows: readonly Row[]): Suggestion<Options> {
  const isDefinition = ({ front, back }: Row): boolean =>
    /\p{L}/u.test(front.text) && back.text.length > Math.max(DEFINITION, 2 * front.text.length);
  const defines = 2 * rows.filter(isDefinition).length > rows.length;
  const count = questionCountOf(rows, defines ? 'BACK' : undefined);
  return {
    options: {
      ...(defines && { ask: 'BACK' }),
      ...(count > 2 * SAMPLE && { questionCount: SAMPLE }),
    },
  };
}
