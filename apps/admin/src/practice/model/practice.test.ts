import { BLANK_FACE, wordsOfHtml } from '@deckwright/deck';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Progress } from './progress';
import { Quiz } from './quiz';
import { answered, standingOf, startRound } from './round';
import { passingShelf } from './shelf';
import { canBeTyped, lettersIn } from './spellings';

const face = (given) => ({
  ...BLANK_FACE,
  ...(typeof given === 'string' ? wordsOfHtml(given) : given),
});
const quizOf = (pairs) =>
  new Quiz(
    pairs.map(([front, back], index) => ({
      id: `c${index}`,
      front: face(front),
      back: face(back),
    })),
    'front',
  );
const anyRandom = fc
  .infiniteStream(fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true }))
  .map((numbers) => () => numbers.next().value);

describe('marking', () => {
  test.each([
    ['to go; to walk', 'To walk.', 'right'],
    ['to go; to walk', 'to walk, to go', 'right'],
    ['to go; to walk', 'to go; to run', 'wrong'],
    ['der/die', 'die', 'right'],
    ['he/she goes', 'he', 'wrong'],
    ['km/h', 'km', 'wrong'],
    ['(to) go', 'go', 'right'],
    ['you (polite)', 'you', 'right'],
    ['ami(e)', 'amie', 'right'],
    ['f(x)', 'f', 'wrong'],
    ['l’eau', "L'eau", 'right'],
    ['Ça va ?', 'ça va', 'right'],
    ['¿Qué tal?', 'qué tal', 'right'],
    ['parl<b>e</b>', 'parle', 'right'],
    ['<ruby>食<rt>た</rt></ruby>べる', 'たべる', 'right'],
    ['élève', 'e\u0301le\u0300ve', 'right'],
    ['élève', 'eleve', 'accent'],
    ['Straße', 'strasse', 'accent'],
    ['because', 'becuase', 'slip'],
    ['cat', 'cot', 'wrong'],
    ['1066 AD', '1067 AD', 'wrong'],
    ['2x + 3', '2x+3', 'right'],
    ['x + 12', 'x - 12', 'wrong'],
    ['2x + 3', '2y + 3', 'wrong'],
    ['15 km', '15 cm', 'wrong'],
    ['12 apples', '12 appels', 'slip'],
    ['2', '2/2', 'wrong'],
    ['−12.5', '-12.5', 'right'],
    ['-1250', '1250', 'wrong'],
    ['12.50', '1250', 'wrong'],
    ['ありがとう', 'ありがとお', 'wrong'],
    ['?', '', 'wrong'],
  ])('%s typed as “%s” is %s', (answer, typed, mark) => {
    const quiz = quizOf([['question', answer]]);
    expect(quiz.mark(quiz.questions[0], typed)).toBe(mark);
  });

  test('any right answer in the deck counts, but not one that a hint rules out, or another word', () => {
    const quiz = quizOf([
      ['bank', 'das Ufer'],
      ['bank', 'die Bank'],
      ['you (polite)', 'vous'],
      ['you (informal)', 'tu'],
      ['Haus', 'house'],
      ['Maus', 'mouse'],
    ]);
    const mark = (index, typed) => quiz.mark(quiz.questions[index], typed);
    expect([mark(0, 'die Bank'), mark(2, 'tu'), mark(4, 'mouse'), mark(4, 'hoose')]).toEqual([
      'right',
      'wrong',
      'wrong',
      'slip',
    ]);
  });

  test.each([
    ['der Bär', true],
    ['ねこ', true],
    ['56', true],
    ['<tex>x</tex>', false],
    ['x<sup>2</sup>', false],
    ['2<sup>x</sup>', false],
    ['7 × 8', false],
    ['🐈', false],
    [{ picture: { id: 'p' } }, false],
  ])('whether %j can be typed', (given, can) => {
    expect(canBeTyped(face(given))).toBe(can);
  });

  test('the letters offered are those that a keyboard may lack', () => {
    expect(lettersIn(['Élève', 'garçon', '山'].map(face))).toEqual(['é', 'è', 'ç']);
  });
});

describe('no second right answer is ever offered', () => {
  const quiz = quizOf([
    ['aller', 'to go; to walk'],
    ['marcher', 'to walk'],
    ['Aller!', 'to leave'],
    ['half', '1/2'],
    ['point five', '0.5'],
    ['chat', 'cat'],
    ['chien', 'dog'],
    ['vache', 'cow'],
  ]);
  const rivals = [
    ['c0', 'c1'],
    ['c0', 'c2'],
    ['c3', 'c4'],
  ];

  test('among the choices', () => {
    fc.assert(
      fc.property(fc.constantFrom(...quiz.questions), anyRandom, (question, random) => {
        const ids = quiz.choicesFor(question, random).map(({ id }) => id);
        expect(new Set(ids).size).toBe(4);
        expect(ids).toContain(question.id);
        expect(
          rivals.filter(
            (pair) => pair.includes(question.id) && pair.every((id) => ids.includes(id)),
          ),
        ).toEqual([]);
      }),
    );
  });

  test('among the pairs to match', () => {
    fc.assert(
      fc.property(anyRandom, (random) => {
        const ids = quiz.distinctPairs(5, random).map(({ id }) => id);
        expect(ids).toHaveLength(5);
        expect(rivals.filter((pair) => pair.every((id) => ids.includes(id)))).toEqual([]);
      }),
    );
  });
});

test('a hint that holds the answer is not shown with the question', () => {
  const [question] = quizOf([[{ text: 'dog', hint: 'Le chien dort.' }, 'chien']]).questions;
  expect(question.prompt.hint).toBe('');
});

describe('learning', () => {
  const { questions } = quizOf(Array.from({ length: 12 }, (_, n) => [`mot ${n}`, `word ${n}`]));
  const day = (number) => new Date(2026, 0, number, 16);
  function play(progress, now, outcomeOf) {
    const asked = [];
    let round = startRound(standingOf(questions, progress, now));
    for (let step; (step = round.steps[0]);) {
      asked.push(`${step.question.id} ${step.stage}`);
      round = answered(round, outcomeOf(asked), progress, now);
    }
    return asked;
  }

  test('a card is chosen, then recalled; a miss comes back soon, and again the next day', () => {
    const progress = new Progress(passingShelf(), 'front');
    const asked = play(progress, day(1), (sofar) => (sofar.length === 1 ? 'missed' : 'known'));
    expect(asked.slice(0, 5)).toEqual([
      'c0 choose',
      'c1 choose',
      'c2 choose',
      'c3 choose',
      'c0 choose',
    ]);
    expect(asked.filter((step) => step.endsWith('recall'))).toHaveLength(10);
    const dueOn = (number) => standingOf(questions, progress, day(number)).due.map(({ id }) => id);
    expect([dueOn(1), dueOn(2)]).toEqual([[], ['c0']]);
    expect(dueOn(9)).toHaveLength(10);
    expect(standingOf(questions, progress, day(1)).unseen).toHaveLength(2);
  });

  test('a card that is known again and again rests for longer each time', () => {
    const progress = new Progress(passingShelf(), 'front');
    let now = day(1);
    const rests = [1, 2, 3].map(() => {
      progress.record('c0', 'known', now);
      const rest = progress.dueDay('c0') - now.getTime();
      now = new Date(progress.dueDay('c0'));
      return rest;
    });
    expect(rests[1]).toBeGreaterThan(2 * rests[0]);
    expect(rests[2]).toBeGreaterThan(2 * rests[1]);
  });

  test('a card that was missed when the pupil left is due at once', () => {
    const progress = new Progress(passingShelf(), 'front');
    answered(startRound(standingOf(questions, progress, day(1))), 'missed', progress, day(1));
    expect(standingOf(questions, progress, day(1)).due).toEqual([questions[0]]);
  });
});
