import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readList } from '../read-list';
import type { ImportedCard } from '../reading';
import { readRows, sidesOf } from '../testing/lists';

const QUESTIONS: [string, string[]][] = [
  ['Which planet is red?', ['Mars', 'Venus', 'Saturn', 'Earth']],
  ['How many legs has an ant?', ['4', '8', '10', '6']],
  ['Which gas do we breathe in?', ['helium', 'oxygen', 'neon', 'argon']],
  ['Which metal is liquid?', ['iron', 'gold', 'mercury', 'tin']],
  ['How many sides has a hexagon?', ['3', '6', '1', '2']],
];

interface Asked {
  number: number;
  question: string;
  options: string[];
  right: number;
  key: string;
}

const lettered = ({ options }: Asked, between = '\n') =>
  options.map((option, at) => `${'ABCD'[at]}) ${option}`).join(between);
const numbered = (one: Asked) => `${one.number}. ${one.question}`;
const lines = (all: Asked[], write: (one: Asked) => string, between = '\n') =>
  all.map(write).join(between);
const marked = (
  { options, right }: Asked,
  mark: (option: string, letter: string) => string,
  plain = (option: string, letter: string) => `${letter}) ${option}`,
) => options.map((option, at) => (at === right ? mark : plain)(option, 'abcd'[at]));

const LAYOUTS: Record<string, (all: Asked[]) => string> = {
  'a named key': (all) =>
    lines(all, (one) => `${one.question}\n${lettered(one)}\nANSWER: ${one.key}`, '\n\n'),
  'a bare key': (all) =>
    lines(all, (one) => `${one.question}\n${lettered(one)}\n${one.key}`, '\n\n'),
  'options on one line': (all) =>
    lines(all, (one) => `${numbered(one)}\n${lettered(one, '   ')}\nAnswer: ${one.key}`),
  'a key with its text and a reason': (all) =>
    lines(
      all,
      (one) =>
        `**${numbered(one)}**\n${lettered(one)}\n\n**Answer: ${one.key}) ${one.options[one.right]}**\nExplanation: It is so.`,
      '\n\n',
    ),
  'a star': (all) =>
    lines(
      all,
      (one) => [numbered(one), ...marked(one, (text, letter) => `*${letter}) ${text}`)].join('\n'),
      '\n\n',
    ),
  'a tick box': (all) =>
    lines(
      all,
      (one) =>
        [
          `#### ${one.question}`,
          ...marked(
            one,
            (text) => `- [x] ${text}`,
            (text) => `- [ ] ${text}`,
          ),
        ].join('\n'),
      '\n\n',
    ),
  'a key at the end': (all) =>
    `${lines(all, (one) => `${numbered(one)}\n${lettered(one)}`)}\n\nAnswer key\n${lines(all, (one) => `${one.number}. ${one.key}`)}`,
  'a key in the last line': (all) =>
    `${lines(all, (one) => `${numbered(one)}\n${lettered(one)}`)}\nAnswers: ${lines(all, (one) => `${one.number}-${one.key}`, ', ')}`,
  'a worksheet’s answers': (all) =>
    `Name: ______\n${lines(all, (one) => `${numbered(one)}\n__________`)}\nAnswers\n${lines(all, (one) => `${one.number}. ${one.options[one.right]}`)}`,
  'a quiz program’s template': (all) =>
    `Question - max 120 characters\t${[1, 2, 3, 4].map((n) => `Answer ${n} - max 75 characters`).join('\t')}\tTime limit\tCorrect answer(s) - choose at least one\n` +
    lines(all, (one) => [one.question, ...one.options, 20, one.right + 1].join('\t')),
  'a key under any name': (all) =>
    `Frage\tA\tB\tC\tD\tOK\n${lines(all, (one) => [one.question, ...one.options, one.key].join('\t'))}`,
  'marks in a table': (all) =>
    lines(all, (one) =>
      [
        one.question,
        ...marked(
          one,
          (text) => `${text} (true)`,
          (text) => `${text} (false)`,
        ),
      ].join('\t'),
    ),
  'options in the question’s cell': (all) =>
    `Question\tAnswer\n${lines(all, (one) => `${one.question} ${lettered(one, ' ')}\t${one.key}`)}`,
};

test.each(Object.keys(LAYOUTS))(
  'a quiz with %s has the right option on each back',
  async (layout) => {
    const anyKeys = fc.array(fc.nat(3), { minLength: 5, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(anyKeys, async (keys) => {
        const all = QUESTIONS.map(([question, options], at) => ({
          number: at + 1,
          question,
          options,
          right: keys[at],
          key: 'ABCD'[keys[at]],
        }));
        const cards = sidesOf(await readList({ text: LAYOUTS[layout](all) }));
        expect(
          cards.map(([front, back]) => [front.slice(0, front.indexOf('?') + 1), back]),
        ).toEqual(all.map(({ question, options, right }) => [question, options[right]]));
        expect(cards.map(([front]) => front).join()).not.toMatch(/[*]|\[x\]|true/);
      }),
      { seed: 15, numRuns: 10 },
    );
  },
);

describe('a key', () => {
  test('is read below five options too', async () => {
    const text =
      'Which is odd?\nA) 2\nB) 3\nC) 4\nD) 6\nE) 8\nAnswer: B\n\nWhich is even?\nA) 1\nB) 3\nC) 5\nD) 7\nE) 8\nAnswer: E';
    expect(sidesOf(await readList({ text })).map(([, back]) => back)).toEqual(['3', '8']);
  });

  const UNCLEAR = ['Red?|Venus|Mars|Earth|1', 'Blue?|Mars|Venus|Earth|2'];
  const backs = (cards: ImportedCard[] = []) => cards.map(({ back }) => back.text);

  test('that could count from 0 or from 1 is asked about', async () => {
    const quiz = ['Question|A|B|C|Answer', ...UNCLEAR];
    const { decks, rival } = await readRows(quiz);
    expect(backs(decks[0].cards)).toEqual(['Venus', 'Venus']);
    expect(backs(rival?.cards)).toEqual(['Mars', 'Earth']);
    const answered = await readRows(quiz, rival?.choices);
    expect([backs(answered.decks[0].cards), answered.rival]).toEqual([
      ['Mars', 'Earth'],
      undefined,
    ]);
    expect((await readRows(quiz, rival?.keep)).rival).toBeUndefined();
  });

  test('that is never 0 in a long quiz counts from 1', async () => {
    const { decks, rival } = await readRows([
      'Question|A|B|C|Answer',
      ...Array(6).fill(UNCLEAR).flat(),
    ]);
    expect([decks[0].cards[0].back.text, rival]).toEqual(['Venus', undefined]);
  });

  test('that is missing is asked about', async () => {
    const { rival } = await readRows([
      'Question|Option 1|Option 2|Option 3',
      'Red?|Venus|Mars|Earth',
    ]);
    expect(backs(rival?.cards)).toEqual(['Mars']);
  });

  test.each([
    [
      'named as a choice',
      'Question|Choice 1|Choice 2|Choice 3|Correct choice',
      'Red?|Venus|Mars|Earth|2',
    ],
    [
      'beside a level',
      'Stage|Question|Best option|Option A|Option B|Option C',
      '2|Red?|b|Venus|Mars|Earth',
    ],
    ['of options in the question', 'Question|Answer', 'Red? (1) Venus (2) Mars|2'],
    ['of two options', 'Question|A|B|Answer', 'Red?|Venus|Mars|B'],
    [
      'of options that are named from 0',
      'Question|choice0|choice1|choice2|Answer',
      'Red?|Venus|Mars|Earth|1',
    ],
    ['in another alphabet', 'Вопрос|А|Б|В|Ответ', 'Red?|Venus|Mars|Earth|Б'],
    ['in a circle', 'Question|Option 1|Option 2|Option 3|Answer', 'Red?|Venus|Mars|Earth|②'],
    [
      'from a cell after each option',
      'Question|One|Right|Two|Right|Three|Right',
      'Red?|Venus|no|Mars|yes|Earth|no',
    ],
  ])('is read %s', async (_, ...quiz) => {
    expect(backs((await readRows(quiz)).decks[0].cards)).toEqual(['Mars']);
  });

  test('is not the sentence that explains its column', async () => {
    const quiz = [
      'Question|Option 1|Option 2|Option 3|Answer',
      'Type it here|First|Second|Third|The number of the right option',
      ...UNCLEAR,
    ];
    expect(sidesOf(await readRows(quiz)).map(([front]) => front)).toEqual(['Red?', 'Blue?']);
  });

  test('goes with a question in the last column, and not with the language in the first', async () => {
    const quiz = [
      'en|pear|fig|nut|pear|poire',
      'en|lime|fig|plum|fig|figue',
      'en|kiwi|date|nut|nut|noix',
      'en|plum|yam|pea|plum|prune',
    ];
    expect(sidesOf(await readRows(quiz))[0]).toEqual(['poire', 'pear']);
  });

  test('may be the bold of one option', async () => {
    const html =
      '<table><tr><td>Question<td>A<td>B<td>C<tr><td>Red?<td>Venus<td><b>Mars</b><td>Earth<tr><td>Blue?<td>Venus<td>Mars<td><b>Earth</b></table>';
    expect(backs((await readList({ text: '', html })).decks[0].cards)).toEqual(['Mars', 'Earth']);
  });

  test.each([
    [
      'true and false',
      [
        'Question|Option|Right',
        'Red?|Venus|FALSE',
        '|Mars|TRUE',
        'Blue?|Earth|TRUE',
        '|Mars|FALSE',
      ],
    ],
    ['a cross', ['Red?|Venus', '|Mars|x', '|Earth', 'Blue?|Earth|x', '|Mars', '|Venus']],
    [
      'the question again',
      ['Question|Answer|Correct', 'Red?|Venus|0', 'Red?|Mars|1', 'Blue?|Earth|1', 'Blue?|Mars|0'],
    ],
  ])('stands beside options that have a row each, with %s', async (_, quiz) => {
    expect(sidesOf(await readRows(quiz))).toEqual([
      ['Red?', 'Mars'],
      ['Blue?', 'Earth'],
    ]);
  });

  test('is not a tick beside the words that are known', async () => {
    const lines = [
      'Topic|French|English|Known',
      'fruit|poire|pear|x',
      'fruit|figue|fig|',
      'pets|chat|cat|',
      'pets|chien|dog|x',
    ];
    expect(sidesOf(await readRows(lines))).toHaveLength(4);
  });

  test('is not a week’s number beside a verb’s forms', async () => {
    const reading = await readRows([
      'Wo|French|English|Form 1|Form 2|Form 3',
      '1|aller|go|vais|vas|va',
      '2|dire|say|dis|dis|dit',
    ]);
    expect(sidesOf(reading)[0]).toEqual(['aller', 'go']);
  });

  test('puts a matching exercise in order', async () => {
    const rows = [
      ['1. delta', 'A. a steep valley'],
      ['2. gorge', 'B. a raised bank'],
      ['3. levee', 'C. new land'],
    ];
    const table = rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('');
    expect(
      sidesOf(
        await readList({ text: '', html: `<table>${table}</table><p>Answers: 1C, 2A, 3B</p>` }),
      ),
    ).toEqual([
      ['delta', 'new land'],
      ['gorge', 'a steep valley'],
      ['levee', 'a raised bank'],
    ]);
  });
});
