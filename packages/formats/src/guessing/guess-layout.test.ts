import { describe, expect, test } from '@jest/globals';
import { readList } from '../read-list';
import { card, cardsIn, readRows, sidesOf } from '../testing/lists';

const FRUIT = ['fraise|strawberry', 'poire|pear', 'cerise|cherry', 'prune|plum'];
const pairs = (lines: string[]) => lines.map((line) => line.split('|'));

describe('a header in no list of names', () => {
  test.each([
    ['over numbers', ['Planet|Moons', 'Mars|2', 'Earth|1', 'Venus|0', 'Neptune|16']],
    ['in another script', ['左|右', ...FRUIT]],
    ['as a series', ['Lato A|Lato B', ...FRUIT]],
    ['with one language', ['tongue|English', ...FRUIT]],
    ['in capitals', ['OBEN|UNTEN', ...FRUIT]],
    ['with an empty corner', ['|être|avoir|aller', 'je|suis|ai|vais', 'tu|es|as|vas']],
    ['over abbreviations', ['Name|Short', 'Peru|PE', 'Chile|CL', 'Kenya|KE', 'Nepal|NP']],
    ['over empty columns', ['Word|Monday|Tuesday', 'busy', 'eight']],
    ['as codes', ['fra|eng', ...FRUIT]],
    ['of a language far away', ['Quechua|Spanish', 'inti|sol']],
  ])('is known %s', async (_, lines) => {
    expect((await readRows(lines)).layout).toMatchObject({ hasHeader: true, headerRow: 1 });
  });
});

describe('the sides', () => {
  test.each([
    ['a week', ['1|poire|pear', '1|prune|plum', '2|noix|nut'], card('poire', 'pear')],
    [
      'a topic',
      ['fruit|poire|pear', 'fruit|prune|plum', 'fruit|figue|fig', 'fruit|noix|nut'],
      card('poire', 'pear'),
    ],
    ['an ID', ['w_01|poire|pear', 'w_07|prune|plum'], card('poire', 'pear')],
    ['a part of speech', ['swift|adj.|fast', 'mend|v.|repair'], card('swift', 'fast')],
    ['a plural', ['Birne|Birnen|pear', 'Pflaume|Pflaumen|plum'], card('Birne', 'pear')],
    [
      'an example',
      ['poire|Une poire mûre.|pear', 'noix|Casse la noix.|nut'],
      card('poire', 'pear'),
    ],
    [
      'a topic, where the answer is a number',
      ['Question|Answer|Topic', 'Legs of an ant?|6|Biology'],
      card('Legs of an ant?', '6'),
    ],
    [
      'the forms of a verb',
      [
        'to sing|sang|zingen',
        'to buy|bought|kopen',
        'to hold|held|houden',
        'to think|thought|denken',
      ],
      card('to sing', 'zingen'),
    ],
    [
      'a later language in another script',
      ['English|Spanish|Korean', 'pear|pera|배', 'water|agua|물'],
      card('pear', 'pera'),
    ],
    [
      'an example, where a word has its sound with it',
      ['pear [peə]|Birne|I ate it.', 'plum [plʌm]|Pflaume|It is ripe.'],
      card('pear [peə]', 'Birne'),
    ],
    [
      'turned round, where a question follows its answer',
      ['Lima|What is the capital of Peru?', 'Oslo|What is the capital of Norway?'],
      card('What is the capital of Peru?', 'Lima'),
    ],
    [
      'given a sound file as a hint',
      ['Word|Pronunciation|Meaning', 'poire|poire.mp3|pear', 'noix|noix.mp3|nut'],
      card('poire', 'pear'),
    ],
    [
      'a word’s characters, where it is given in kana',
      ['Word|Kanji|Meaning', 'みち|道|road', 'やま|山|hill'],
      card('みち', 'road'),
    ],
    [
      'a later column, where a symbol starts as its element does',
      [
        'Element|Symbol|Found by',
        'Helium|He|Janssen',
        'Neon|Ne|Ramsay',
        'Radium|Ra|Curie',
        'Boron|B|Davy',
      ],
      card('Helium', 'He'),
    ],
    [
      'an article, before its noun',
      ['der|Apfel', 'die|Birne', 'die|Feige', 'der|Kern', 'die|Nuss', 'der|Saft'],
      card('Apfel', 'der'),
    ],
    [
      'a topic that is new in each row',
      [
        'Peru|What is its capital?|Lima',
        'Ants|Count their legs|six',
        'Mars|What colour is it?|red',
      ],
      card('What is its capital?', 'Lima'),
    ],
    [
      'a reason, where a statement is true or false',
      ['Statement|T/F|Explanation', 'Bats lay eggs|F|They are mammals'],
      card('Bats lay eggs', 'F'),
    ],
    ['an empty column', ['French|Note|English', 'poire||pear'], card('poire', 'pear')],
  ])('are not %s', async (_, lines, first) => {
    expect(cardsIn(await readRows(lines))[0]).toEqual(first);
  });

  test.each([
    [
      'an article, with its noun',
      ['gruszka|die|Birne', 'jabłko|der|Apfel'],
      card('gruszka', 'Birne', '', 'die'),
    ],
    [
      'a gender, not with English',
      ['Spanish|English|Gender', 'pera|pear|f'],
      card('pera', 'pear', 'f'),
    ],
    ['sounds', ['pear|/peə/|poire', 'plum|/plʌm/|prune'], card('pear', 'poire', '/peə/')],
    [
      'sounds, beside the meaning',
      ['Word|Meaning|IPA', 'pear|груша|/peə/'],
      card('pear', 'груша', '/peə/'),
    ],
    [
      'kana, with the Japanese and not the Chinese',
      ['單字|讀音|意思', '梨|なし|梨子', '|りんご|蘋果', '飲む|のむ|喝'],
      card('梨', '梨子', 'なし'),
    ],
    ['no dash', ['German|English|Article', 'reif|ripe|-', 'Birne|pear|die'], card('reif', 'ripe')],
    [
      'no newspaper’s article',
      ['Word|Meaning|Article', 'ripe|reif|Ten ways with a pear'],
      card('ripe', 'reif'),
    ],
    [
      'English sounds, after the French',
      ['the thumb|le pouce|/θʌm/', 'the mouth|la bouche|/maʊθ/'],
      card('the thumb', 'le pouce', '/θʌm/'),
    ],
    [
      'sounds, not with a definition',
      ['plum|/plʌm/|the fruit with the smooth skin', 'nut|/nʌt/|the seed with the hard shell'],
      card('plum', 'the fruit with the smooth skin', '/plʌm/'),
    ],
    ['Zhuyin', ['梨|ㄌㄧˊ|pear', '桃|ㄊㄠˊ|peach'], card('梨', 'pear', 'ㄌㄧˊ')],
    [
      'romaji on the back',
      ['pear|なし|nashi', 'peach|もも|momo'],
      card('pear', 'なし', '', 'nashi'),
    ],
    [
      'Latin letters that follow the word',
      [
        'кот|kot|cat',
        'корова|korova|cow',
        'дом|dom|house',
        'дуб|dub|oak',
        'мир|mir|peace',
        'мост|most|bridge',
        'сад|sad|garden',
        'сок|sok|juice',
      ],
      card('кот', 'cat', 'kot'),
    ],
  ])('have as a hint %s', async (_, lines, first) => {
    expect(cardsIn(await readRows(lines))[0]).toEqual(first);
  });

  test('of a quiz are its question and the option that its key names', async () => {
    const quiz = [
      'Question|A|B|C|Answer',
      'Largest?|Mars|Jupiter|Venus|b',
      'Red?|Mars|Earth|Venus|a',
    ];
    expect(sidesOf(await readRows(quiz))).toEqual([
      ['Largest?', 'Jupiter'],
      ['Red?', 'Mars'],
    ]);
  });

  test.each([
    ['lettered lines', 'a. Mars\nb. Earth, our own\nc. Venus', 'b'],
    ['one lettered line', 'a : Mars | b : Earth, our own | c : Venus', 'B)'],
    ['an object', '{"A":"Mars","B":"Earth, our own","C":"Venus"}', 'B'],
    ['an array, counted from 0', "['Earth, our own', 'Mars']", '0'],
    ['a row of bars, counted from 1', 'Mars|Venus|Earth, our own', '3'],
  ])('of a quiz may come from options in %s', async (_, options, key) => {
    const text = `Question,Options,Answer\nBlue?,"${options.replaceAll('"', '""')}",${key}`;
    expect(sidesOf(await readList({ bytes: Buffer.from(text) }))).toEqual([
      ['Blue?', 'Earth, our own'],
    ]);
  });

  test('of a quiz with no header are found by its keys', async () => {
    const quiz = ['Largest?|Mars|Jupiter|Venus|b', 'Blue?|Pluto|Saturn|Earth|c'];
    expect(sidesOf(await readRows(quiz))).toEqual(pairs(['Largest?|Jupiter', 'Blue?|Earth']));
  });

  test('are beyond doubt where only some words in kana have kanji beside them', async () => {
    const reading = await readRows([
      '単語|漢字|English',
      'やま|山|hill',
      'これ||this',
      'かわ|川|river',
      'そら|空|sky',
    ]);
    expect([sidesOf(reading)[0], reading.rival]).toEqual([['やま', 'hill'], undefined]);
  });

  test('do not get the sounds of a third language as a hint', async () => {
    const lines = ['German|French|English|IPA', 'Birne|poire|pear|/peə/', 'Feige|figue|fig|/fɪɡ/'];
    expect(cardsIn(await readRows(lines))[0]).toEqual(card('Birne', 'poire'));
  });

  test('of a translator’s saved words start in the first row', async () => {
    const lines = FRUIT.map((line) => `French|English|${line}`);
    expect(sidesOf(await readRows(lines))).toEqual(pairs(FRUIT));
  });

  test('come again where cards stand side by side', async () => {
    const lines = ['No|Word|Meaning||No|Word|Meaning', '1|un|one||3|trois|three', '2|deux|two'];
    expect(sidesOf(await readRows(lines))).toEqual(pairs(['un|one', 'deux|two', 'trois|three']));
  });

  test('come again in a block with other languages, but not in one of notes', async () => {
    const read = async (names: string) =>
      sidesOf(await readRows([`French|English||${names}`, 'un|one||zwei|two']));
    expect(await read('German|English')).toEqual(pairs(['un|one', 'zwei|two']));
    expect(await read('Note|Example')).toEqual(pairs(['un|one']));
  });
});

describe('a side in several columns', () => {
  const VERBS = [
    'go|went|gone',
    'sing|sang|sung',
    'write|wrote|written',
    'drink|drank|drunk',
    'come|came|come',
  ];
  const beside = (words: string, write: (verb: string, word: string) => string) =>
    words.split(' ').map((word, at) => write(VERBS[at], word));
  const GERMAN = 'gehen singen schreiben trinken kommen';

  test.each([
    ['a verb’s forms', VERBS, card('go', 'went, gone')],
    ['forms under a header', ['Infinitive|Past|Participle', ...VERBS], card('go', 'went, gone')],
    [
      'forms with a prefix',
      ['fahren|fuhr|ist gefahren', 'lesen|las|gelesen', 'rufen|rief|gerufen', 'tun|tat|getan'],
      card('fahren', 'fuhr, ist gefahren'),
    ],
    [
      'forms before a translation',
      beside(GERMAN, (verb, word) => `${verb}|${word}`),
      card('go', 'gehen', '', 'went, gone'),
    ],
    [
      'forms after a translation',
      beside(GERMAN, (verb, word) => `${word}|${verb}`),
      card('gehen', 'go', '', 'went, gone'),
    ],
    [
      'several meanings',
      ['Word|Meaning 1|Meaning 2', 'avocat|lawyer|avocado', 'poire|pear'],
      card('avocat', 'lawyer\navocado'),
    ],
    ['a sum', ['2|×|7|=|14', '3|×|7|=|21'], card('2 × 7', '14')],
    ['a numbered sum', ['1|5|+|4|=|9', '2|8|-|1|=|7'], card('5 + 4', '9')],
  ])('holds %s', async (_, lines, first) => {
    const reading = await readRows(lines);
    expect([cardsIn(reading)[0], reading.warnings]).toEqual([first, []]);
  });

  test('gives way to the columns that the teacher chooses', async () => {
    expect(sidesOf(await readRows(VERBS, { backColumn: 2 }))[0]).toEqual(['go', 'gone']);
  });

  test('is not two related languages', async () => {
    const lines = [
      'Spanish|Italian|French',
      'pera|pera|poire',
      'higo|fico|figue',
      'nuez|noce|noix',
      'limón|limone|limon',
      'mar|mare|mer',
    ];
    expect(sidesOf(await readRows(lines))[1]).toEqual(['higo', 'fico']);
  });
});

describe('a row that is no card', () => {
  const [a, b, c, d] = FRUIT;

  test.each([
    ['TITLE', ['Fruit words', a, b, c, d]],
    ['HEADING', [a, b, 'Week 2', c, d]],
    ['HEADING', [a, b, '', 'Stone fruit', c, d]],
    ['HEADING', [a, b, 'STONE FRUIT', c, d]],
    ['HEADER', ['French|English', a, b, 'French|English', c, d]],
    ['HEADER', ['French|English', 'Word|Meaning', a, b, c, d]],
    ['NOTE', [a, b, c, d, 'Total|4']],
    ['NOTE', [a, b, '--------', c, d]],
  ])('is listed as %s (%#)', async (reason, lines) => {
    const reading = await readRows(lines);
    expect(sidesOf(reading)).toEqual(pairs(FRUIT));
    expect(reading.skipped.at(-1)).toMatchObject({ reason });
  });

  test.each([
    ['a word with no back', [a, 'figue', b, c]],
    ['a first card with a foreign word', ['kaki|persimmon 柿', ...FRUIT]],
    ['the word “total”', [a, b, 'total|total']],
    [
      'a first word with a capital and its sound',
      ['Pear|/peə/|Birne', 'plum|/plʌm/|Pflaume', 'fig|/fɪɡ/|Feige'],
    ],
    [
      'a first question beside the players',
      ['Who wrote Emma?|Austen|Ann|Bo', ...Array(4).fill('Who drew Tintin?|Hergé|1|0')],
    ],
    ['weeks to learn', ['Week 1|Semaine 1', 'Week 2|Semaine 2']],
  ])('is not %s', async (_, lines) => {
    expect(cardsIn(await readRows(lines))).toHaveLength(lines.length);
  });

  test('is not a first card whose words are also names', async () => {
    const lines = ['Portuguese|English|Type|Example', 'data|date|noun|Que data é hoje?'];
    expect(sidesOf(await readRows(lines))).toEqual([['data', 'date']]);
  });

  test('is a count above the words', async () => {
    const words = [...FRUIT, ...FRUIT, ...FRUIT];
    expect(sidesOf(await readRows(['French|English', '12|12', ...words]))).toEqual(pairs(words));
  });

  test('is whatever the teacher says', async () => {
    const choices = { headerRow: 2, rowsTaken: [4], rowsLeftOut: [5] };
    const reading = await readRows(['x|y', 'this|that', a, 'Week 2', b, c], choices);
    expect(sidesOf(reading)).toEqual(pairs([a, 'Week 2|', c]));
    expect(reading.skipped.map(({ reason }) => reason)).toEqual(['TITLE', 'HEADER', 'LEFT_OUT']);
  });
});
