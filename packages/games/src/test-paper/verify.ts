import {
  bySight,
  faceKey,
  isBlank,
  isEmptyFace,
  numberValue,
  otherSide,
  readableText,
  withoutReadings,
  withWords,
  type Message,
} from '@deckwright/deck';
import { allToldApart, check, filledFace } from '../dealing/check';
import type { FaceAt, FaceId } from '../dealing/face-list';
import { SIDES_CHOSEN } from '../dealing/option-types';
import type { DealRequest } from '../dealing/request';
import type { DealtFace, Row } from '../deck/deck';
import { equalNumbers } from '../deck/equal-numbers';
import { allDifferent, at, grouped, range } from '../lists';
import { isBlanked, rowFinder, spellsOut } from '../worksheet/check-shown';
import type { Content, Group, Question } from './content';
import { say } from './messages';
import type { Options } from './options';

/** Whether whatever is right for `narrow` is right for `broad` too. */
function covers(broad: DealtFace, narrow: DealtFace): boolean {
  return bySight(broad).every((part, index) => part === bySight(narrow)[index]);
}

/** Its number, or else its words and picture. */
function gistOf(face: DealtFace): string {
  return (face.picture ? undefined : numberValue(readableText(face))) ?? at(bySight(face), 0);
}

function areSame(one: DealtFace, other: DealtFace): boolean {
  if (gistOf(one) !== gistOf(other)) return false;
  return at(bySight(one), 0) !== at(bySight(other), 0) || covers(one, other) || covers(other, one);
}

/** Without the hint, readings or picture that a test may take off it, unless that is all that it has. */
function bare(face: DealtFace): DealtFace {
  if (!isBlank(face.text)) return { ...withoutReadings(face), hint: '', picture: null };
  return face.picture ? { ...face, hint: '' } : face;
}

const mayLoseHint = ({ text, picture }: DealtFace): boolean => !isBlank(text) || picture !== null;

const isOneTerm = (text: string): boolean => /^[\p{L}\p{M} '’-]+$/u.test(text);

const wordsOn = (face: DealtFace): string => faceKey(bare(face));

/** Checks that a face is the deck's, at most with blanks or with parts taken off, and fills the blanks in. */
function restored(face: DealtFace, row: Row): DealtFace {
  const source = row[face.origin.side];
  const hasBlanks = face.text !== source.text;
  check(
    (hasBlanks
      ? face.text.includes('_') && isBlanked(face.text, source.text)
      : [source.html, withoutReadings(source).html].includes(face.html)) &&
      ['', source.hint].includes(face.hint) &&
      [undefined, source.picture?.id].includes(face.picture?.id),
    'every face is from the deck',
  );
  return hasBlanks ? withWords(face, source) : face;
}

function questionChecker(
  faceAt: FaceAt,
  { rows, options }: DealRequest<Options>,
): (question: Question) => void {
  const trace = rowFinder(rows);
  const sides = SIDES_CHOSEN[options.ask ?? 'MIXED'];
  const pairs = rows
    .filter((row) => !isEmptyFace(row.front) && !isEmptyFace(row.back))
    .flatMap((row) => sides.map((side) => ({ shown: row[side], answer: row[otherSide(side)] })));
  const withGist = grouped(pairs, ({ shown }) => [gistOf(shown)]);
  const traced = (id: FaceId): DealtFace => restored(filledFace(faceAt, id), trace(faceAt(id)));

  return (question: Question): void => {
    const prompt = traced(question.prompt);
    const [answers, choices] = [question.answers.map(traced), question.choices.map(traced)];
    const { side } = prompt.origin;
    check(sides.includes(side), 'the prompts are of the side asked');
    const own = trace(prompt)[otherSide(side)];
    const listed = new Set(answers.map(wordsOn));
    const isListed = (face: DealtFace): boolean => listed.has(wordsOn(face));
    const alike = (withGist.get(gistOf(prompt)) ?? []).filter(
      ({ shown }) => areSame(prompt, shown) && (options.ask || shown.origin.side === side),
    );
    check(
      isListed(own) &&
        alike.every(({ shown, answer }) => !covers(prompt, shown) || isListed(answer)),
      'the key has every right answer',
    );
    check(
      answers.every((answer) => {
        const asked = trace(answer)[otherSide(answer.origin.side)];
        return gistOf(bare(asked)) === gistOf(bare(prompt)) || gistOf(asked) === gistOf(prompt);
      }),
      'the key has only right answers',
    );
    check(
      !mayLoseHint(prompt) || !isOneTerm(own.text) || !spellsOut(prompt.hint, own.text),
      'no hint gives its answer away',
    );
    if (options.kind === 'WRITE') return check(choices.length === 0, 'there is nothing to choose');

    const right = [...answers, ...alike.map(({ answer }) => answer)];
    const rightChoices = choices.filter((choice) => right.some((one) => areSame(one, choice)));
    check(
      rightChoices.length === 1 && question.choices.includes(at(question.answers, 0)),
      'exactly one choice is right',
    );
    check(
      choices.every((one, index) => !choices.slice(0, index).some((other) => areSame(one, other))),
      'no choice repeats',
    );
  };
}

function checkVersion(groups: Group[], faceAt: FaceAt, { kind }: Options): void {
  const questions = groups.flat();
  const prompts = questions.map(({ prompt }) => faceAt(prompt));
  check(allToldApart(prompts, bySight), 'no prompt is asked twice');
  if (kind === 'CHOOSE') {
    check(
      questions.every(({ choices }) => choices.length === 4),
      'there are four choices',
    );
    const times = range(4).map(
      (place) => questions.filter(({ choices, answers }) => choices[place] === answers[0]).length,
    );
    check(Math.max(...times) - Math.min(...times) <= 1, 'the right choice favours no place');
  }
  for (const group of kind === 'MATCH' ? groups : []) {
    const column = at(group, 0).choices;
    check(
      group.length > 1 &&
        group.length === column.length &&
        group.every(({ choices }) => choices.join() === column.join()) &&
        allDifferent(group.map(({ answers }) => answers[0])),
      'two columns match one to one',
    );
  }
}

export function verify(
  { versions }: Content,
  faceAt: FaceAt,
  request: DealRequest<Options>,
): Message[] {
  const { options } = request;
  const count = versions[0]?.flat().length ?? 0;
  check(versions.length === options.versions, 'the versions are as many as asked');
  check(count > 0 && count <= (options.questionCount ?? count), 'no more questions than asked');
  for (const version of versions) checkVersion(version, faceAt, options);

  const described = versions.map((version) =>
    version
      .flat()
      .map(({ prompt, answers, choices }) => `${prompt} ${answers} ${choices.toSorted()}`),
  );
  const sets = new Set(described.map((questions) => questions.toSorted().join(';')));
  check(sets.size === 1, 'all versions have the same questions');
  check(allDifferent(described.map(String)), 'each version has an order of its own');
  at(versions, 0).flat().forEach(questionChecker(faceAt, request));
  const prompts = at(versions, 0)
    .flat()
    .map(({ prompt }) => faceAt(prompt));
  return [
    (equalNumbers([prompts]).length > 0 ? say.checkedOwnAnswers : say.checkedKey)({ count }),
    ...(options.kind === 'WRITE' ? [] : [say.checkedChoices()]),
    ...(versions.length > 1 ? [say.checkedVersions({ count: versions.length })] : []),
  ];
}
