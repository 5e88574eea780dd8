// Plain lists that a guess meant for another kind could spoil.
import { expect, test } from '@jest/globals';
import { pasted, saved } from './testing/lists';

/** With ` | ` between the sides. */
const cardsOf = (...cards: string[]) => cards.map((card) => card.split(' | '));

test('Markdown’s folded answers and code keep their maths as it was typed', async () => {
  const folded = (question: string, answer: string) =>
    `<details>\n<summary>${question}</summary>\n${answer}\n</details>\n\n`;
  const maths = [
    ['What is $\\pi$ for?', '$A = \\pi r_1^2$'],
    ['What is 2*3?', 'Six, and 6 < 7'],
  ];
  expect(
    await pasted(maths.map(([question, answer]) => folded(question, answer)).join('')),
  ).toEqual(maths);

  const code = [
    ['Which is smaller?', 'a < b'],
    ['How do you multiply?', 'a*b'],
    ['How do you add?', 'a + b'],
  ];
  const fenced = code.map(([question, answer]) => `## ${question}\n\`\`\`\n${answer}\n\`\`\`\n`);
  expect(await pasted(fenced.join('\n'))).toEqual(code);
});

test.each(['1. ', '- '])('our own CSV keeps the %j that its fronts start with', async (start) => {
  const cards = 'ant bee cow dog elk fox gnu'
    .split(' ')
    .map((word, at) => [start.replace('1', String(at + 1)) + word, `the ${word}`]);
  expect(await saved(['Front,Back', ...cards.map((card) => card.join())].join('\n'))).toEqual(
    cards,
  );
});

test('the headed lists in a table’s quoted cells are no parts of a sheet', async () => {
  const list = (...words: string[]) => words.map((word) => `${word} - le ${word}on`).join('\n');
  const cards = [
    [
      'Farm',
      `See below.\n\nAnimals:\n${list('ant', 'bee', 'cow', 'dog', 'elk')}\n\nPlants:\n${list('oak', 'elm', 'fir', 'ash', 'yew')}`,
    ],
    ['Sea', 'la mer'],
  ];
  const csv = ['Front,Back', ...cards.map(([front, back]) => `${front},"${back}"`)].join('\n');
  expect(await saved(csv)).toEqual(cards);
});

test.each([
  ['times tables', cardsOf('1 x 7 | 7', '2 x 7 | 14', '3 x 7 | 21', '4 x 7 | 28')],
  ['number bonds', cardsOf('1 + 9 | 10', '2 + 7 | 9', '3 + 5 | 8', '4 + 3 | 7')],
  [
    'things to count',
    cardsOf('1 apple | une pomme', '2 dogs | deux chiens', '3 cats | trois chats'),
  ],
  [
    'years',
    cardsOf('1914 War begins | Sarajevo', '1915 Landings | Gallipoli', '1916 Tanks | The Somme'),
  ],
  [
    'cases',
    cardsOf('1. Fall | Nominativ', '2. Fall | Genitiv', '3. Fall | Dativ', '4. Fall | Akkusativ'),
  ],
  [
    'suffixes',
    cardsOf(
      '-able | can be done',
      '-phobia | fear of',
      '-graphy | writing',
      '-less | without',
      '-ectomy | cutting out',
    ),
  ],
  [
    'powers',
    cardsOf('x**2 + y**2 | a sum', 'a**2 - b**2 | a difference', 'n**3 + m**3 | two cubes'),
  ],
  ['code', cardsOf('print("A\\nB") | two lines', 'log("A\\nB") | a log', 'say("C\\nD") | a call')],
  [
    'word classes',
    cardsOf(
      'Adjective | A word that describes a noun',
      'Adverb | A word that describes a verb',
      'Noun | A naming word',
      'Verb | A doing word',
    ),
  ],
])('a table of %s stays as it is', async (_, cards) => {
  expect(await pasted(cards.map((card) => card.join('\t')).join('\n'))).toEqual(cards);
  expect(await saved(cards.map((card) => card.join(';')).join('\n'))).toEqual(cards);
});

test.each([
  [
    'numbers with their sounds',
    '1 - uno (OO-noh)\n2 - dos (dohs)\n3 - tres (trehs)',
    ['2', 'dos (dohs)'],
  ],
  [
    'numbers above two lines',
    '1\nun\nuh\n\n2\ndeux\nduh\n\n3\ntrois\ntrwa\n\n4\nquatre\nkatr',
    ['2', 'deux\nduh'],
  ],
  ['letters', 'a - ant\nb - bee\nc - cow\nA - Axe\nB - Bat\nC - Cup', ['b', 'bee']],
  ['results', '2x + 3x\n= 5x\n\n2 × 4\n= 8\n\n4a - a\n= 3a', ['2 × 4', '8']],
  [
    'a long first card',
    'Wie geht es dir heute Morgen?,How are you this morning?\n\nHund,dog\nKuh,cow\nMaus,mouse\nEsel,donkey\nHuhn,hen',
    ['Hund', 'dog'],
  ],
  [
    'capitals',
    'Country,Capital,Nationality\nBrazil,Brasília,Brazilian\nMexico,Mexico City,Mexican\nTunisia,Tunis,Tunisian\nAlgeria,Algiers,Algerian',
    ['Mexico', 'Mexico City'],
  ],
  [
    'word families',
    'Adjective,Noun,Verb\nlong,length,lengthen\nwide,width,widen\ndeep,depth,deepen',
    ['wide', 'width'],
  ],
  [
    'an acronym with two lines',
    'Cell\nthe unit of life\n\nATP\nadenosine triphosphate\nthe energy carrier\n\nTissue\na group of cells\n\nOrgan\na group of tissues\n\nEnzyme\na catalyst',
    ['ATP', 'adenosine triphosphate\nthe energy carrier'],
  ],
  [
    'steps to an answer',
    'Q: Halve 6\nAnswer: 3\n\nQ: Solve 2x + 1 = 5\n1. Take 1\n2. Halve it\nAnswer: 2',
    ['Solve 2x + 1 = 5\n1. Take 1\n2. Halve it', '2'],
  ],
  [
    'options that are numbers',
    'Q: Halve 6\nAnswer: 3\n\nQ: One and one?\n1) 2\n2) 3\n3) 4\nAnswer: 2',
    ['One and one?\n1) 2\n2) 3\n3) 4', '2'],
  ],
  [
    'pros and cons',
    'Why wind?\n+ clean\n- noisy\n- unsteady\n\nWhy coal?\n+ cheap\n- dirty\n- finite',
    ['Why coal?', 'cheap\ndirty\nfinite'],
  ],
  [
    'two statements on each topic',
    'Topic,Statement,Answer\nForces and motion in daily life,Weight is a force,True\nForces and motion in daily life,Mass is a force,False\nLight and sound in the home,Light is fast,True\nLight and sound in the home,Sound is faster,False',
    ['Mass is a force', 'False'],
  ],
])('a list of %s has its second card', async (_, text, second) => {
  expect((await pasted(text))[1]).toEqual(second);
});
