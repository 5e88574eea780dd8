import { describe, expect, test } from '@jest/globals';
import { readList } from '../read-list';
import { card, cardsIn, pasted, saved, sidesOf } from '../testing/lists';

const BIRDS = [
  ['heron', 'a tall bird that fishes'],
  ['wren', 'a tiny brown bird'],
  ['swift', 'a bird that sleeps in flight'],
  ['rook', 'a crow that nests in flocks'],
  ['tern', 'a sea bird with a forked tail'],
  ['kite', 'a bird of prey that glides'],
];
const each = (write: (bird: string, meaning: string, number: number) => string) =>
  BIRDS.map(([bird, meaning], at) => write(bird, meaning, at + 1)).join('\n');

describe('a typed list gives its cards and no others', () => {
  test.each([
    ['semicolons that are lined up', each((a, b) => `${a.padEnd(9)}; ${b}`)],
    ['code in its backs', each((a, b) => `${a} - \`${b}\``)],
    ['part of a web page', `<ul>\n${each((a, b) => `<li>${a} - ${b}</li>`)}\n</ul>`],
    ['its title in cells', `Title:;Birds\n${each((a, b) => `${a};${b}`)}`],
    ['doubled signs', each((a, b) => `${a} == ${b}`)],
    ['dots that lead to the back', each((a, b) => `${a} ........ ${b}`)],
    ['backs in brackets', each((a, b) => `${a} (${b})`)],
    ['backs in bold', each((a, b) => `- ${a} **${b}**`)],
    ['Q and A on one line', each((a, b, n) => `${n}. Q: ${a} A: ${b}`)],
    ['no one separator', each((a, b, n) => a + [' - ', ': ', ' = '][n % 3] + b)],
    [
      'an example below each',
      each((a, b) => `${a}: ${b}\nWe saw one ${a} by the lake today.\nIt flew off.`),
    ],
    [
      'examples with translations',
      each((a, b, n) => `${n}. ${a} - ${b}\n   - We saw a ${a} there - Wir sahen einen`),
    ],
    ['named examples', each((a, b) => `${a} - ${b}\nExample: We saw a ${a} there.`)],
    ['cards as headings', each((a, b) => `### ${a}: ${b}\n- **Example (EN):** We saw a ${a}.`)],
    ['lines that wrap', each((a, b) => `${a}: ${b.replace(/^((?:\S+ ){3}\S+) /, '$1\n')}`)],
    ['boxes to tick', each((a, b) => `- [ ] ${a} — ${b}`)],
    ['a reminder below it', `${each((a, b) => `• ${a}: ${b}`)}\nRemember: learn them all.`],
    ['an underlined header', `Term    Meaning\n----    -------\n${each((a, b) => `${a}    ${b}`)}`],
    [
      'front matter',
      `---\ntitle: Birds\ndate: 2024-05-01\n---\n${each((a, b) => `* ${a} - ${b}`)}`,
    ],
    [
      'a table of contents',
      `# Birds\n- [Wild ones](#wild)\n\n## Wild\n${each((a, b) => `- __${a}__: ${b}`)}`,
    ],
    [
      'a worksheet’s top',
      `Year 7 Birds: Key Words\nName: ______ Date: ______\n\n${each((a, b) => `${a}: ${b}`)}`,
    ],
    ['a notebook’s review dates', each((a, b) => `${a}::${b}\n<!--SR:!2024-03-01,3,250-->`)],
  ])('with %s', async (_, text) => {
    const reading = await readList({ text });
    expect([sidesOf(reading), reading.rival]).toEqual([BIRDS, undefined]);
  });

  test.each([
    ['a word that names a note', ['example - un exemple à ne pas suivre']],
    [
      'a word with several meanings',
      ['run - courir', 'run - gérer', 'run - couler', 'run - durer'],
    ],
    ['a language', ['German - English people say so']],
  ])('and loses none to %s', async (_, more) => {
    const lines = each((a, b) => `${a} - ${b}`)
      .split('\n')
      .toSpliced(3, 0, ...more);
    expect(await pasted(lines.join('\n'))).toHaveLength(lines.length);
    expect(await pasted(lines.map((line, at) => `${at + 1}. ${line}`).join('\n'))).toHaveLength(
      lines.length,
    );
  });
});

test.each([
  [
    'a word class',
    'wane v. to grow less\nwary adj. on guard\nwit n. quick humour',
    card('wane', 'v. to grow less'),
  ],
  [
    'one in brackets',
    'fegen (v) sweep\nwelken (v) wilt\nbunt (adj) bright',
    card('fegen', '(v) sweep'),
  ],
  ['Cyrillic and Chinese', 'чай茶\nрис米\nрыба鱼', card('чай', '茶')],
  [
    'pinyin',
    '你好 nǐ hǎo hello\n谢谢 xièxie thank you\n茶 chá tea',
    card('你好', 'hello', 'nǐ hǎo'),
  ],
  [
    'a sound',
    'thin /θɪn/ mince\nfig /fɪɡ/ la figue\nox /ɒks/ le bœuf',
    card('thin', 'mince', '/θɪn/'),
  ],
  [
    'a date',
    '14 October 1066 Battle of Hastings\n1086 Domesday Book\n1215 Magna Carta',
    card('14 October 1066', 'Battle of Hastings'),
  ],
  [
    'a capital',
    'Delta Land at the mouth\nOxbow lake A bend cut off\nGorge A narrow steep valley',
    card('Delta', 'Land at the mouth'),
  ],
  [
    'a verdict',
    'The Sun is a star. True\nWhales are fish. False\nIce floats. True',
    card('The Sun is a star.', 'True'),
  ],
  [
    'columns',
    'nez 12 M nose\ndos 7 M back\nmain 40 F hand\ncou 9 M neck\njoue 3 F cheek',
    card('nez', 'nose', 'M'),
  ],
  [
    'an arrow between equations',
    '2x + 3 = 11 → x = 4\n3x = 18 → x = 6',
    card('2x + 3 = 11', 'x = 4'),
  ],
  [
    'a colon before a formula',
    'Circle: A = πr²\nPythagoras: a² + b² = c²',
    card('Circle', 'A = πr²'),
  ],
  ['a line to write on', '12 - 5 = ____\n9 + 4 = ____', card('12 - 5', '')],
])('a line is divided by %s', async (_, text, first) => {
  expect(cardsIn(await readList({ text }))[0]).toEqual(first);
});

test('a saved table’s formatting is read, unless its cards are about HTML', async () => {
  const kanji = [...'山川木火水']
    .map((word) => `<ruby>${word}<rt>かな</rt></ruby>,word`)
    .join('\n');
  expect((await saved(kanji))[0]).toEqual(['山', 'word']);
  expect((await saved(`${kanji}\n<table>,a grid`))[0][0]).toBe('<ruby>山<rt>かな</rt></ruby>');
});

test.each([
  [
    'two languages that each have a list',
    'French\n1. chien - dog\n2. chat - cat\n3. âne - donkey\nSpanish\n1. perro - dog\n2. gato - cat\n3. vaca - cow',
    6,
    ['chien', 'dog'],
  ],
  [
    'headings in two languages',
    '# Bank - Bank\nI need cash - Ich brauche Geld\n# Shop - Laden\nHow much is it? - Was kostet das?\n# Park - Park\nLet us sit here - Setzen wir uns',
    3,
    ['I need cash', 'Ich brauche Geld'],
  ],
  ['tags to learn', '# HTML\n<b> - bold\n<i> - italic\n<br> - line break', 3, ['<b>', 'bold']],
  [
    'underscores to learn',
    '# Python\n__init__ - sets up\n__len__ - counts',
    2,
    ['__init__', 'sets up'],
  ],
  [
    'drawn lines round its first cards',
    '---\nHund: dog\nKatze: cat\n---\nrot: red\nblau: blue',
    4,
    ['Hund', 'dog'],
  ],
  [
    'a word with no back',
    'osmosis - movement of water through a membrane\nmitosis\ncell - the smallest unit of life',
    3,
    ['osmosis', 'movement of water through a membrane'],
  ],
  [
    'an empty line after its first card',
    'Hund - dog\n\nKatze - cat\nPferd - horse\nKuh - cow\nMaus - mouse\nEsel - donkey\nHuhn - hen',
    7,
    ['Hund', 'dog'],
  ],
  [
    'forms in the order of the alphabet',
    'big,bigger,biggest\ncold,colder,coldest\nfast,faster,fastest\nlong,longer,longest',
    4,
    ['big', 'bigger, biggest'],
  ],
  [
    'a number before each side',
    '1,dog,1,Hund\n2,cat,2,Katze\n3,cow,3,Kuh\n4,hen,4,Huhn\n5,ox,5,Ochse',
    5,
    ['dog', 'Hund'],
  ],
  [
    'one answer to most questions',
    'Is ice cold?\nTrue\nIt is frozen\n\nIs Mars red?\nTrue\nIt rusts\n\nIs the sun a star?\nTrue\nIt shines',
    3,
    ['Is ice cold?', 'True\nIt is frozen'],
  ],
])('a plain list with %s stays whole', async (_, text, count, first) => {
  const cards = await pasted(text);
  expect([cards.length, cards[0]]).toEqual([count, first]);
});
