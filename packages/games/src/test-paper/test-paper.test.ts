import { wordsOfHtml } from '@deckwright/deck';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { rowsOf, type Deck } from '../deck/deck';
import { range } from '../lists';
import { deal, refusalOf, swap, textsOf, verifyAfter, type Spoiled } from '../testing/deals';
import { deckOf, pairs, starter } from '../testing/decks';
import { layOut, wordsIn } from '../testing/printing';
import { english } from '../testing/wording';
import { listOf, reasonsOf } from '../worksheet/testing/lists';
import type { Content } from './content';
import { suggest } from './deal';

const OTHERS = 'q1 = a1 | q2 = a2 | q3 = a3 | q4 = a4';

/** Every choice that any of many seeds offers for a prompt. */
function offeredFor(prompt: string, deck: Deck, options: object): string[] {
  const offered = range(12).flatMap((seed) =>
    textsOf(deal(deck, { test: options }, { seed: `${seed}` })).flatMap(([asked, ...choices]) =>
      asked === prompt ? choices : [],
    ),
  );
  return [...new Set(offered as string[])].filter((choice) => !/^[aq]\d$/.test(choice)).sort();
}

test('a prompt with several right answers is asked once, and the key lists them all', async () => {
  const deck = listOf('tu = you | vous = you (polite) | toi = you | tu = you | je = I');
  const dealt = deal(deck, { test: { ask: 'BACK' } });
  expect(textsOf(dealt, 'key').sort()).toEqual([
    ['I', 'je'],
    ['you', 'tu', 'toi', 'vous'],
  ]);
  expect(dealt.warnings).toEqual([]);
  expect(wordsIn((await layOut(dealt)).key()!.page(1)).join(' ')).toContain('tu or toi or vous');
});

test.each([
  ['a shared answer', 'big', 'big = grand | large = grand | large = gros', 'grand'],
  ['a term of a list', 'aller', 'aller = to go; to walk | marcher = to walk', 'to go; to walk'],
  ['a term of a prompt', 'big, large', 'big, large = grand | large = gros', 'grand'],
  ['an equal answer', 'half', 'half = 1/2 | fifty per cent = 50% | two quarters = 2/4', '1/2'],
  ['an equal prompt', '1/2', '1/2 = half | 0.5 = point five | three sixths = 0,5', 'half'],
  ['case and a full stop', 'salut', 'salut = Hello! | bonjour = hello', 'Hello!'],
  ['a card the other way round', 'big', 'big = large | huge = big | large = vast', 'large'],
])('%s is never a wrong choice', (_, prompt, list, right) => {
  for (const kind of ['CHOOSE', 'MATCH']) {
    expect(offeredFor(prompt, listOf(`${list} | ${OTHERS}`), { kind })).toEqual([right]);
  }
});

test('fractions, and words that hints tell apart, are fair choices for each other', () => {
  const fractions = listOf('half = 1/2 | third = 1/3 | quarter = 1/4 | fifth = 1/5');
  expect(offeredFor('half', fractions, { kind: 'CHOOSE' })).toHaveLength(4);
  const verb = listOf('be (I) = suis | be (you) = es | be (he) = est | be (we) = sommes');
  expect(offeredFor('be (I)', verb, { kind: 'CHOOSE' })).toHaveLength(4);
});

test('prompts that are one number are named where answers are written, and the key claims less', () => {
  const { warnings, checks } = deal(listOf('1/2 = half | 0.5 = point five'), { test: {} });
  expect(warnings).toMatchObject([{ code: 'LOOK_ALIKE', cardIds: ['c1', 'c2'] }]);
  expect(checks.map(english).join()).not.toContain('every right answer');
});

test('too few different answers are refused, with a way to write them', () => {
  const genders = listOf('Hund = der | Katze = die | Haus = das | Baum = der | Kind = das');
  const { details } = refusalOf(() => deal(genders, { test: { kind: 'CHOOSE' } }));
  expect(details.fixes![0]!.input).toEqual({ game: { test: { kind: 'WRITE' } } });
  const matched = textsOf(deal(genders, { test: { kind: 'MATCH' } }));
  expect(matched.map((question) => question.length - 1).sort()).toEqual([2, 2, 3, 3, 3]);
});

test('both sides are asked as often as each other, and no card both ways', () => {
  const prompts = textsOf(deal(pairs(10), { test: { ask: 'MIXED' } })).map(([prompt]) => prompt!);
  expect(prompts.filter((prompt) => prompt.startsWith('q'))).toHaveLength(5);
  expect(new Set(prompts.map((prompt) => prompt.slice(1))).size).toBe(10);
});

test('a hint or a picture that gives the answer away does not print', () => {
  const picture = { id: 'dog', width: 9, height: 9 };
  const deck = deckOf([
    [
      { text: 'dog', hint: 'Le chien aboie.', picture },
      { text: 'chien', hint: 'm.', picture },
    ],
    [{ text: 'cat', hint: 'an animal' }, 'chat'],
  ]);
  const { faces } = deal(deck, { test: { kind: 'MATCH' } });
  expect(faces.map((face) => `${face.text}/${face.hint}/${face.picture?.id}`).sort()).toEqual([
    'cat/an animal/undefined',
    'chat//undefined',
    'chien/m./undefined',
    'dog//dog',
  ]);
});

test('a definition has a blank for its own term, but a question or a twin keeps it', () => {
  const deck = listOf(
    'One joule lifts an apple a metre = joule | Is ice hot or is it cold? = cold | ' +
      'The word for this is cat = cat | The word for this is dog = dog',
  );
  expect(
    textsOf(deal(deck, { test: { kind: 'CHOOSE' } }))
      .map(([prompt]) => prompt)
      .sort(),
  ).toEqual([
    'Is ice hot or is it cold?',
    'One ____ lifts an apple a metre',
    'The word for this is cat',
    'The word for this is dog',
  ]);
});

test('readings print over a prompt, unless they are its answer', () => {
  const eat = wordsOfHtml('<ruby>食<rt>た</rt></ruby>べる');
  const htmlWith = (answer: string) => deal(deckOf([[eat, answer]]), { test: {} }).faces[0]!.html;
  expect([htmlWith('to eat'), htmlWith('たべる')]).toEqual([eat.html, undefined]);
});

test('the app starts by asking for the term that a definition describes, and for a sample of a long list', () => {
  const defined = range(50).map((n): [string, string] => [
    `term${n}`,
    `What is meant by the word number ${n}`,
  ]);
  expect(suggest(rowsOf(deckOf(defined))).options).toEqual({ ask: 'BACK', questionCount: 20 });
  expect(suggest(rowsOf(pairs(30))).options).toEqual({});
});

test('pictures are asked and not written', () => {
  expect(deal(starter('easy-words'), { test: {} }).options).toMatchObject({ ask: 'BACK' });
  expect(reasonsOf(deal(listOf(`sun = ☀️ | ${OTHERS}`), { test: {} }))).toEqual([
    ['the answer is a picture and cannot be written', 'c1'],
  ]);
});

test('versions are marked in turn, and are no more than the orders', async () => {
  const { document, key } = await layOut(deal(pairs(5), { test: { versions: 28 } }));
  const markOn = (page: number) =>
    /Version\|(\w+)/.exec(wordsIn(document.page(page)).join('|'))![1];
  expect([1, 2, 26, 28].map(markOn)).toEqual(['A', 'B', 'Z', 'AB']);
  expect(wordsIn(key()!.page(key()!.pageCount))).toContain('Version AB');
  const { details } = refusalOf(() => deal(pairs(3), { test: { versions: 7 } }));
  expect(details.fixes![0]!.input).toEqual({ game: { test: { versions: 6 } } });
});

test('the key gives the letter that the sheet has beside the right choice', async () => {
  const { document, key } = await layOut(deal(pairs(8), { test: { kind: 'CHOOSE' } }));
  const sheet = wordsIn(document.page(1)).join(' ');
  const keyed = [
    ...wordsIn(key()!.page(1))
      .join(' ')
      .matchAll(/(\d\. q(\d)) ([A-D] a\2)/g),
  ];
  expect(keyed).toHaveLength(8);
  for (const [, prompt, , choice] of keyed) {
    expect(sheet).toMatch(new RegExp(`${prompt}( [A-D] a\\d){0,3} ${choice}`));
  }
});

test('on any tangle of cards, every card is asked, answers another’s prompt, or is named', () => {
  const text = fc.constantFrom(
    ...'a b c d e f g h a;b A 1/2 0.5 🐈'.split(' '),
    'a (x)',
    'a (y)',
    'cat',
    'dog',
    'it is a big cat here',
    'it is a big dog here',
    'a cat is not a fish',
  );
  const face = fc.record({ text, hint: fc.constantFrom('', '', '', 'x', 'a b') });
  const options = fc.record({
    kind: fc.constantFrom('WRITE', 'CHOOSE', 'MATCH'),
    ask: fc.constantFrom('FRONT', 'BACK', 'MIXED'),
  });
  const others = range(5).map((n): [string, string] => [`q${n}`, `r${n}`]);
  fc.assert(
    fc.property(fc.array(fc.tuple(face, face), { maxLength: 8 }), options, (cards, test) => {
      const { faces, warnings, content } = deal(deckOf([...cards, ...others]), { test });
      const [questions] = (content as Content).versions.map((version) => version.flat());
      const keyed = questions!.flatMap(({ prompt, answers }) => [prompt, ...answers]);
      const shown = new Set(keyed.map((id) => faces[id]!.text));
      const named = new Set(warnings.flatMap(({ cardIds }) => cardIds));
      for (const [row, [front, back]] of cards.entries()) {
        const isKeyed = keyed.some((id) => faces[id]!.origin.row === row + 1);
        expect(
          isKeyed || shown.has(front.text) || shown.has(back.text) || named.has(`c${row + 1}`),
        ).toBe(true);
      }
    }),
    { numRuns: 200 },
  );
});

const tangled = listOf(`you = tu | you = vous | half = 1/2 | fifty per cent = 50% | ${OTHERS}`);
const asking = (text: string, { versions }: Content, faces: { text: string }[]) =>
  versions.map((version) => version.flat().find(({ prompt }) => faces[prompt]!.text === text)!);

/** Puts a face in place of one wrong choice, in every version. */
const offer =
  (text: string, prompt: string): Spoiled<Content>[1] =>
  (content, faces) => {
    const questions = asking(prompt, content, faces);
    const { choices, answers } = questions[0]!;
    const wrong = choices.filter((choice) => choice !== answers[0]);
    const id = text === 'twin' ? wrong[1]! : faces.findIndex((face) => face.text === text);
    for (const question of questions) question.choices[question.choices.indexOf(wrong[0]!)] = id;
  };

test.each<Spoiled<Content>>([
  ['one choice is right', offer('vous', 'you')],
  ['one choice is right', offer('50%', 'half')],
  ['no choice repeats', offer('twin', 'q1')],
  [
    'every right answer',
    (content, faces) => asking('you', content, faces).map((q) => q.answers.pop()),
  ],
  [
    'only right answers',
    (content, faces) => {
      const [other] = asking('q2', content, faces);
      for (const { answers } of asking('q1', content, faces)) answers.push(other!.answers[0]!);
    },
  ],
  ['four choices', ({ versions }) => versions[0]![0]![0]!.choices.pop()],
  [
    'favours no place',
    ({ versions }) => {
      for (const { choices, answers } of versions[0]![0]!) {
        swap(choices, 0, choices, choices.indexOf(answers[0]!));
      }
    },
  ],
  ['asked twice', ({ versions }) => (versions[1]![0]![0] = versions[1]![0]![1]!)],
  ['an order of its own', ({ versions }) => (versions[1] = versions[0]!)],
  [
    'the same questions',
    (content, faces) =>
      (asking('you', content, faces)[1]!.answers = [
        ...asking('you', content, faces)[1]!.answers.slice(0, 1),
      ]),
  ],
  ['versions are as many', ({ versions }) => versions.pop()],
  ['from the deck', (_, faces) => (faces[0]!.text += '!')],
])('the verifier catches a deal that breaks “%s”', (rule, spoil) => {
  const stored: typeof spoil = (content, faces) => {
    content.versions = JSON.parse(JSON.stringify(content.versions));
    spoil(content, faces);
  };
  expect(verifyAfter(tangled, { test: { kind: 'CHOOSE', versions: 2 } }, stored)).toThrow(rule);
});

test('the verifier catches a short column, and a hint that tells', () => {
  const match = { test: { kind: 'MATCH' } };
  const shortened = verifyAfter<Content>(pairs(4), match, ({ versions }) => versions[0]![0]!.pop());
  expect(shortened).toThrow('one to one');
  const deck = deckOf([[{ text: 'dog', hint: 'Le chien aboie.' }, 'chien']]);
  const told = verifyAfter(deck, { test: {} }, (_, [prompt]) => (prompt!.hint = 'Le chien aboie.'));
  expect(told).toThrow('gives its answer away');
});

test('a list that ends in a stop still shares its terms', () => {
  const deck = listOf('las = tired, weary, etc. | fatigué = weary | a = b | c = d | e = f | g = h');
  const questions = textsOf(deal(deck, { test: { kind: 'CHOOSE' } }));
  for (const question of questions) {
    expect(question.filter((text) => text!.includes('weary')).length).toBeLessThan(2);
  }
});
