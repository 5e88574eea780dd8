import { describe, expect, test } from '@jest/globals';
import { readList } from '../read-list';
import { pasted, saved } from '../testing/lists';

const PETS = [
  ['le chat', 'the cat'],
  ['le chien', 'the dog'],
  ["l'oiseau", 'the bird'],
];
const list = (line: (front: string, back: string, number: number) => string, end = '\n') =>
  PETS.map(([front, back], index) => line(front, back, index + 1)).join(end);
const split = (separator: string, end = '\n') => list((a, b) => a + separator + b, end);
const words = (...fronts: string[]) => fronts.map((front) => [front, '']);

describe.each([
  ['pasted', pasted],
  ['saved', saved],
])('%s text', (_, read) => {
  test.each([
    ...'\t,;|–=→:',
    ', ',
    '; ',
    ' - ',
    ' — ',
    ' = ',
    ' -> ',
    ': ',
    ' : ',
    ' / ',
    '::',
    ':',
    '#',
    '@@',
    '/////',
    '---',
    '- ',
    '    ',
  ])('is split at %j', async (separator) => expect(await read(split(separator))).toEqual(PETS));

  test.each([
    ['Windows line ends', split('\t', '\r\n') + '\r\n'],
    ['old Mac line ends', split(';', '\r')],
    ['empty lines', `\n${split(' - ', '\n\n')}\n \n`],
    ['numbers', list((a, b, n) => `${n}. ${a} - ${b}`)],
    ['Word’s numbers', list((a, b, n) => `${n})\t${a} – ${b}`)],
    ['bullets', list((a, b) => `•\t${a} = ${b}`)],
    ['dashes as bullets', list((a, b) => `- ${a} - ${b}`)],
    ['a column of numbers', list((a, b, n) => `${n}\t${a}\t${b}`)],
    ['mixed separators', "le chat - the cat\nle chien- the dog\nl'oiseau = the bird"],
    ['every cell quoted', list((a, b) => `"${a}"\t"${b}"`)],
    ['spaces around quotes', list((a, b) => `"${a}", "${b}" `)],
    ['empty columns', `${list((a, b) => `;${a};;${b};`)}\n;;;;`],
    ['Excel’s sep= line', `sep=;\n${split(';')}`],
    ['a title set apart', `Unit 3: pets\n\n${split(',')}`],
    ['a title and a header', `Pets, week 2;\nFrench;English\n${split(';')}`],
    ['details above a header', `Exported,Monday\nBy,Teacher\n\nTerm,Definition\n${split(',')}`],
    ['a Markdown table', `| French | English |\n|---|:--|\n${list((a, b) => `| ${a} | ${b} |`)}`],
    ['Q and A', list((a, b) => `Q: ${a}\nA: ${b}`, '\n\n')],
    ['a code fence', `\`\`\`csv\n${split(',')}\n\`\`\``],
    ['Quizlet’s commas and semicolons', split(',', ';')],
    ['Quizlet’s tabs and semicolons', split('\t', ';')],
    ['Word’s dashes', list((a, b) => `-\t${a} – ${b}`)],
    ['Word’s letters', list((a, b, n) => `${'ABC'[n - 1]}.\t${a} – ${b}`)],
    ['numbers with no stop', list((a, b, n) => `${n} ${a} – ${b}`)],
    [
      'a no-break space after a number',
      list((a, b, n) => `${n}.${n === 1 ? '\u00a0' : ' '}${a} - ${b}`),
    ],
    ['tight bullets', list((a, b) => `-${a} - ${b}`)],
    ['a title above numbers', `Lesson 4: pets\n${list((a, b, n) => `${n}. ${a}: ${b}`)}`],
    ['a comment', `// from the book\n${split(' = ')}`],
    ['tabs that line the backs up', list((a, b, n) => a + '\t'.repeat(n) + b)],
    ['tabs and spaces that line them up', list((a, b, n) => a + '\t '.repeat(n) + b)],
    ['tabs that line a colon up', list((a, b, n) => `${a}${'\t'.repeat(n)}: ${b}`)],
    ['a dash after each number', list((a, b, n) => `${n}- ${a}|${b}`)],
    ['Word and Meaning', list((a, b) => `Word: ${a}\nMeaning: ${b}`)],
    ['colons and semicolons on one line', split(':', ';')],
    ['Frage and Antwort', list((a, b) => `Frage: ${a}\nAntwort: ${b}`)],
    ['backs below numbered fronts', list((a, b, n) => `${n}. ${a}\n${b}`)],
    ['each side a paragraph', split('\n\n', '\n\n\n')],
    ['each side on a line', split('\n', '\n\n')],
  ])('gives the same cards with %s', async (_, text) => expect(await read(text)).toEqual(PETS));

  test.each([
    ['"Oui, merci","Yes, thanks"', 'Oui, merci', 'Yes, thanks'],
    ['Oui, merci;Yes, thanks', 'Oui, merci', 'Yes, thanks'],
    ['gehen\tto go; to walk', 'gehen', 'to go; to walk'],
    ['gehen - to go, to walk, to leave', 'gehen', 'to go, to walk, to leave'],
    ['le week-end - a break - two days', 'le week-end', 'a break - two days'],
    ['der Hund, -e - dog', 'der Hund, -e', 'dog'],
    ['7 - 3 = 4', '7 - 3', '4'],
    ['Who wrote Hamlet? Shakespeare', 'Who wrote Hamlet?', 'Shakespeare'],
    ['007;1,5', '007', '1,5'],
    ['1/2,=1+1', '1/2', '=1+1'],
    ['<i>aller\tR&B', '<i>aller', 'R&B'],
    ['"one\ntwo"\t"say ""hi"""', 'one\ntwo', 'say "hi"'],
  ])('keeps %j as one card', async (text, front, back) => {
    expect(await read(text)).toEqual([[front, back]]);
  });

  test.each([
    ['rot,,blau, ,grün,', words('rot', 'blau', 'grün')],
    ['猫、犬、鳥', words('猫', '犬', '鳥')],
    ['ice cream\nweek-end\nyes, please', words('ice cream', 'week-end', 'yes, please')],
    ['1. rot\n2. blau', words('rot', 'blau')],
    ['1. Mai\n3. Oktober', words('1. Mai', '3. Oktober')],
    ['1. Mai\n2. Mai', words('1. Mai', '2. Mai')],
    ['-ing\n-ed', words('-ing', '-ed')],
  ])('reads %j as words', async (text, expected) => expect(await read(text)).toEqual(expected));

  test.each([
    ['bars inside words', 'ab|holen = to fetch\nzu|hören = to listen', 'ab|holen', 'to fetch'],
    ['bars and commas', 'ab|holen,to fetch\nzu|hören,to listen', 'ab|holen', 'to fetch'],
    ['a dash in brackets', 'lie (lay - lain) - liegen\ngo - gehen', 'lie (lay - lain)', 'liegen'],
    ['signs before numbers', '- 2\tminus two\n- 7\tminus seven', '- 2', 'minus two'],
    ['sums', '9 - 3 = 6\n8 - 1 = 7\n5 - 2 = 3', '9 - 3', '6'],
    ['a change of script', 'ice cream 冰淇淋\ntea 茶', 'ice cream', '冰淇淋'],
    ['a change to Latin letters', '猫 cat\n犬 dog', '猫', 'cat'],
    ['a change of script and no space', 'tea茶\nrice米\nfish魚', 'tea', '茶'],
    ['the same the other way', '茶tea\n米rice\n魚fish', '茶', 'tea'],
    ['two word classes', 'run vi. & n. 跑\nélan n. 热忱', 'run', 'vi. & n. 跑'],
    [
      'sounds',
      'thin /θɪn/ not thick\nfig [fɪɡ] a soft fruit\nox /ɒks/ a bull',
      'thin',
      'not thick',
    ],
    [
      'lettered options',
      'Q: Red?\nA) Mars\nB) Venus\nAnswer: Mars',
      'Red?\nA) Mars\nB) Venus',
      'Mars',
    ],
    [
      'four short definitions',
      'Ice\nwater that has frozen\nDew\ndrops on the grass\nFog\na very low cloud\nHail\nsmall balls of ice',
      'Ice',
      'water that has frozen',
    ],
    ['three parts', '梨 - lí - pear\n桃 - táo - peach\n茶 - chá - tea', '梨', 'pear'],
    ['answers below questions', 'Who?\nme\nWhere?\nhere\nWhen?\nnow', 'Who?', 'me'],
    [
      'sounds between the sides',
      'pear\n/peə/\npoire\nplum\n/plʌm/\nprune\nfig\n/fɪɡ/\nfigue',
      'pear',
      'poire',
    ],
    [
      'two languages in turn',
      'casa,talo,perro,koira,libro,kirja,mesa,pöytä,silla,tuoli,ciudad,kaupunki,queso,juusto,flor,kukka,coche,auto,verde,vihreä,cerdo,sika,dedo,sormi,noche,yö,ventana,ikkuna,calle,katu,pescado,kala'.replaceAll(
        ',',
        '\n',
      ),
      'casa',
      'talo',
    ],
    [
      'words of one language',
      'three,cat,sheep,map,thing,pen,moon,bed,night,cup,wheel,hat,happy,sun,book,arm'.replaceAll(
        ',',
        '\n',
      ),
      'three',
      '',
    ],
    ['a title above such lines', 'Fruit\npear\nгруша\nplum\nслива\nfig\nинжир', 'pear', 'груша'],
    [
      'a title with a colon',
      'Meyve:\npear\narmut ağacı meyvesi\nfig\nincir ağacı meyvesi\nplum\nerik ağacı meyvesi\nlime\nyeşil bir limon',
      'pear',
      'armut ağacı meyvesi',
    ],
    ['meanings below words', 'pear\nгруша\nplum\nслива\nfig\nинжир', 'pear', 'груша'],
    [
      'an answer in points',
      'Colours?\t1. red\n2. blue\nShape?\tround',
      'Colours?',
      '1. red\n2. blue',
    ],
    [
      'gaps to fill',
      'sun|The ___ shines\nrain|The ___ falls\nwind|The ___ blows',
      'sun',
      'The ___ shines',
    ],
  ])('reads %s', async (_, text, front, back) => {
    expect((await read(text))[0]).toEqual([front, back]);
  });

  test.each([',', '\t'])('loses no row to a stray quote, with %j', async (separator) => {
    const rows = [
      ['"Hallo', 'hello'],
      ['Zoll', 'inch'],
      ['er sagt "ja"', '"yes" he says'],
    ];
    expect(await read(rows.map((row) => row.join(separator)).join('\n'))).toEqual(rows);
  });

  test('keeps unquoted commas that belong to a side, and rows with one side', async () => {
    expect(await read('sehen,to see\ngehen,to go, to walk\nJa, bitte,Yes, please\nhm')).toEqual([
      ['sehen', 'to see'],
      ['gehen', 'to go, to walk'],
      ['Ja, bitte', 'Yes, please'],
      ['hm', ''],
    ]);
  });
});

test('typed decimal commas and ordinals are part of the word', async () => {
  expect(await pasted('1,5 - eins Komma fünf\n2,5 - zwei Komma fünf')).toEqual([
    ['1,5', 'eins Komma fünf'],
    ['2,5', 'zwei Komma fünf'],
  ]);
  expect(await pasted('1. - erste\n2. - zweite')).toEqual([
    ['1.', 'erste'],
    ['2.', 'zweite'],
  ]);
});

test('Word’s line breaks are kept, and control codes dropped', async () => {
  expect(await pasted('\x1b[32mun\x1b[0m\tone\va\x07')).toEqual([['un', 'one\na']]);
});

test('quotes that the clipboard did not need are the teacher’s', async () => {
  expect(await pasted('"Bonjour"\thello')).toEqual([['"Bonjour"', 'hello']]);
});

test('Quizlet’s own separators are taken literally', async () => {
  const choices = { columnSeparator: '.*', rowSeparator: '$$' };
  expect(await pasted('"un.*one\nor a$$deux.*two"$$', choices)).toEqual([
    ['"un', 'one\nor a'],
    ['deux', 'two"'],
  ]);
});

test('a meaning may run over lines where empty lines divide the cards', async () => {
  expect(await pasted('un\tone\na\n\ndeux\ttwo')).toEqual([
    ['un', 'one\na'],
    ['deux', 'two'],
  ]);
});

test('one line with commas is columns once a column is chosen', async () => {
  expect(await pasted('Hund,der,dog,Hunde', { backColumn: 2 })).toEqual([['Hund', 'dog']]);
});

test('separators that cannot work are refused', async () => {
  await expect(pasted('a,b', { rowSeparator: '' })).rejects.toThrow('cannot be empty');
  const same = { rowSeparator: ',', columnSeparator: ',' };
  await expect(pasted('a,b', same)).rejects.toThrow('different separators');
});

test.each([
  [
    'two definitions below their words',
    'Ice\nwater that has frozen\nDew\ndrops on the grass',
    '\n',
  ],
  [
    'words and meanings with only a space between',
    'chat cat\nchien dog\nlit a bed\nmer the sea\npain bread\nroi a king\neau water\nnuit the night',
    ' ',
  ],
])('asks about %s', async (_, text, columnSeparator) => {
  expect((await readList({ text })).rival?.choices).toMatchObject({ columnSeparator });
});

test.each([
  ['verbs', 'to go\nto sit down\nto eat\nto get up\nto run\nto look for\nto see\nto ask'],
  ['sums', '2+2, 4\n3+4, 7\n9+1, 10'],
  [
    'one space among wider gaps',
    [...'abcdefghij'].map((letter, at) => `${letter}at${at ? '   ' : ' '}猫${at}`).join('\n'),
  ],
])('does not ask about %s', async (_, text) => {
  expect((await readList({ text })).rival).toBeUndefined();
});

test('notes that start as plain lines and go on as bullets lose neither', async () => {
  const bullets = [...'abcdefghijklmnop'].map((letter) => `* ${letter}${letter}: twice ${letter}`);
  const cards = await pasted(`${list((a, b) => `${a}: ${b}`, '\n\n')}\n\n${bullets.join('\n')}`);
  expect(cards.slice(0, 4)).toEqual([...PETS, ['aa', 'twice a']]);
});
