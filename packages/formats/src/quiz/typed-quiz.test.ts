import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readList } from '../read-list';
import { pasted, sidesOf } from '../testing/lists';

/** The right option comes first. */
const QUESTIONS = [
  ['Which gas do leaves give off?', 'Oxygen', 'Helium', 'Argon', 'Methane'],
  ['The largest planet is', 'Jupiter', 'Mars', 'Venus', 'Neptune'],
  ['What is 7 × 8?', '56', '54', '63', '48'],
  ['Water boils at:', '100 °C', '90 °C', '80 °C', '120 °C'],
  ['Which of these is a mammal?', 'A whale', 'A shark', 'A trout', 'An eel'],
  ['The ____ pumps blood round the body.', 'heart', 'liver', 'lung', 'kidney'],
];

const quizzes = fc.record({
  number: fc.constantFrom('#. ', '#) ', 'Q#: ', 'Question #\n', '#.\n', 'Câu #: '),
  label: fc.constantFrom('x) ', 'X. ', '(x) ', 'x)', 'X: ', 'X - ', '- X) ', '\tx.\t'),
  key: fc.constantFrom(
    ...[
      '@',
      'Answer: @',
      'Ans. (@)',
      'Answer: @) $',
      'Answer: @ ($)',
      'Answer: $',
      '✅ Correct Answer: @. $',
    ],
    ...['The correct answer is @.', 'Respuesta correcta: @', 'Lösung: @', ' *', ' ✓', ' (correct)'],
  ),
  places: fc.array(fc.nat(3), { minLength: QUESTIONS.length, maxLength: QUESTIONS.length }),
  gap: fc.constantFrom('\n', '\n\n'),
  title: fc.constantFrom('', 'Science quiz\nChoose the best answer.\n\n'),
});

test('a typed quiz has its right options as backs, however it is written', async () => {
  await fc.assert(
    fc.asyncProperty(quizzes, async ({ number, label, key, places, gap, title }) => {
      const isMark = key.startsWith(' ');
      const letter = (at: number) => (label.includes('X') ? 'ABCD' : 'abcd')[at];
      const blocks = QUESTIONS.map(([question, right, ...wrong], index) => [
        number.replace('#', String(index + 1)) + question,
        ...wrong
          .toSpliced(places[index], 0, right + (isMark ? key : ''))
          .map((option, at) => label.replace(/x/i, letter(at)) + option),
        ...(isMark ? [] : [key.replace('@', letter(places[index])).replace('$', right)]),
      ]);
      const reading = await readList({
        text: title + blocks.map((lines) => lines.join('\n')).join(gap),
      });
      const cards = sidesOf(reading).map(([front, back]) => [front.split('\n')[0], back]);
      expect([cards, reading.rival]).toEqual([QUESTIONS.map((one) => one.slice(0, 2)), undefined]);
      expect(
        sidesOf(reading)
          .map(([front]) => front)
          .join(),
      ).not.toMatch(/[*✓]|correct/);
    }),
    { numRuns: 60 },
  );
}, 60_000);

test('a star between options in one line belongs to the one before it', async () => {
  const text = '1. Frozen water?\nA. ice *   B. steam\n2. Hot rock?\nA. sand   *B. magma';
  expect((await pasted(text)).map(([, back]) => back)).toEqual(['ice', 'magma']);
});

test('a key names its option by letter, even where the first is missing', async () => {
  const text =
    '1. A star?\nB. Moon\nC. Sun\nD. Mars\nAnswer: C\n2. A moon?\nA. Io\nB. Mars\nAnswer: A';
  expect((await pasted(text)).map(([, back]) => back)).toEqual(['C', 'Io']);
});

test('the points of an answer are no options', async () => {
  const text =
    '## Wind power\n- clean\n- **cheap**\n- noisy\n\n## Coal\n+ steady\n- dirty\n- finite';
  expect(await pasted(text)).toEqual([
    ['Wind power', 'clean\ncheap\nnoisy'],
    ['Coal', 'steady\ndirty\nfinite'],
  ]);
});

test('a part that is lettered `A:` is no answer', async () => {
  const questions = Array.from(
    { length: 20 },
    (_, at) => `${at + 1}. What is ${at} and one more?\n▪ It is ${at + 1}.`,
  );
  const cards = await pasted(questions.toSpliced(10, 0, 'A: Larger numbers').join('\n\n'));
  expect(cards[9][1]).toMatch(/^It is 10\./);
});
