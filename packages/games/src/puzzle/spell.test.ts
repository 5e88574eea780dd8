import { wordsOfHtml } from '@deckwright/deck';
import { expect, test } from '@jest/globals';
import { spell } from './spell';

function spelt(html: string, language: string | null = null, lettering = {}) {
  const usual = { lowerCase: false, vowelMarks: true };
  const spelling = spell(
    wordsOfHtml(html),
    language,
    { text: 'word', language: null },
    { ...usual, ...lettering },
  );
  if (typeof spelling === 'string') return spelling;
  return `${spelling.article}${spelling.cells.join('·')} (${spelling.lengths})`;
}

test.each([
  ['fr', 'l’élève', 'l’É·L·È·V·E (5)'],
  ['fr', "l'eau", "l'E·A·U (3)"],
  ['fr', 'la sœur', 'la S·Œ·U·R (4)'],
  ['fr', 'e\u0301te\u0301', 'É·T·É (3)'],
  ['fr', 'le week-end', 'le W·E·E·K·E·N·D (4-3)'],
  ['fr', 'un ami(e)', 'un A·M·I (3)'],
  ['fr', 'Ça va ?', 'Ç·A·V·A (2, 2)'],
  ['fr-CA', 'les', 'L·E·S (3)'],
  ['en', 'la la', 'L·A·L·A (2, 2)'],
  ['en', 'to go; to walk', 'to G·O (2)'],
  ['en', 'to go/to walk', 'to G·O (2)'],
  ['ja', '～えん', 'え·ん (2)'],
  ['en', 'big, large', 'B·I·G (3)'],
  ['en', 'No, Ed!', 'N·O·E·D (2, 2)'],
  ['en', 'tired, weary, etc.', 'T·I·R·E·D (5)'],
  ['en', 'Ah!, Oh!', 'A·H (2)'],
  ['en', 'Big, large', 'B·I·G (3)'],
  ['fr', 'Non, merci', 'N·O·N·M·E·R·C·I (3, 5)'],
  ['en', 'If I am ill, I go', 'I·F·I·A·M·I·L·L·I·G·O (2, 1, 2, 3, 1, 2)'],
  ['es', 'rojo/a', 'R·O·J·O (4)'],
  ['en', 'x-ray', 'X·R·A·Y (1-3)'],
  ['en', 'you (polite) [pl.]', 'Y·O·U (3)'],
  ['en', '🐈 <b>ca</b>t', 'C·A·T (3)'],
  ['en', 'ﬁsh\u200b', 'F·I·S·H (4)'],
  ['de', 'die Straße, -n', 'die S·T·R·A·ß·E (6)'],
  ['de', 'der/die Alte', 'der/die A·L·T·E (4)'],
  ['de', 'der/die', 'D·E·R (3)'],
  ['tr', 'ılık iş', 'I·L·I·K·İ·Ş (4, 2)'],
  ['nl', 'het ijs', 'het IJ·S (2)'],
  ['cy', 'llaeth', 'LL·A·E·TH (4)'],
  ['cs', 'chata', 'CH·A·T·A (4)'],
  ['el', 'ο ήλιος', 'ο Ή·Λ·Ι·Ο·Σ (5)'],
  ['ka', 'დედა', 'დ·ე·დ·ა (4)'],
  ['vi', 'trường', 'T·R·Ư·Ờ·N·G (6)'],
  ['ar', 'سـلام', 'س·ل·ا·م (4)'],
  ['he', 'שָׁלוֹם', 'שָׁ·ל·וֹ·ם (4)'.normalize()],
  ['hi', 'क्षत्रिय', 'क्ष·त्रि·य (3)'],
  ['th', 'เรียน', 'เ·รี·ย·น (4)'],
  ['km', 'ខ្មែរ', 'ខ្មែ·រ (2)'],
  ['kn', 'ಕನ್ನಡ', 'ಕ·ನ್ನ·ಡ (3)'],
  ['my', 'ကျောင်းသား', 'ကျော·င်း·သား (3)'],
  ['ko', '학교'.normalize('NFD'), '학·교 (2)'],
  ['ja', '<ruby>食<rt>た</rt></ruby>べる', 'た·べ·る (3)'],
  ['ja', 'ｺｰﾋｰ', 'コ·ー·ヒ·ー (4)'],
  ['zh', '<ruby>学校<rt>xuéxiào</rt></ruby>', '学·校 (2)'],
  ['en', '144', '1·4·4 (3)'],
])('%s: %s', (language, html, expected) => {
  expect(spelt(html, language)).toBe(expected);
});

test.each([
  ['noWord', ['', '🐈']],
  ['formula', ['<tex>x+y</tex>', 'H<sub>2</sub>O', '10<sup>3</sup>']],
  ['signs', ['1/2', '3.5', '-12', '50%', '6 × 7', '10³', 'Ca(OH)2', 'R&amp;B', 'he/she goes']],
  ['signs', ['il / elle va', 'Il / Elle va bien.']],
  ['signs', ['km/h', 'mol/L', 'kg/m3', '2x - 3', 'x-y', '3a/4', '12(x-y)', '2ab - c']],
  ['short', ['I', '山']],
  ['long', ['Donaudampfschifffahrtsgesellschaft']],
])('%s keeps %j out of a grid', (misfit, faces) => {
  expect(faces.map((html) => spelt(html))).toEqual(faces.map(() => misfit));
});

test.each([
  // Both sides read as a sentence does.
  ['Bonjour, madame', 'Hello, madam', 'Bonjour, madame'],
  ['Bonjour, madame', 'good morning, madam', 'Bonjour, madame'],
  ['Salut, Marie', 'Hi, Marie', 'Salut, Marie'],
  ['你好，老师', 'Hello, teacher', '你好,老师'],
  ['Bonjour, madame', '', 'Bonjour, madame'],
  ['Il pleut; je sors.', 'It rains; I go out.', 'Il pleut, je sors.'],
  ['Bonjour, madame; Salut', 'Hello, madam; Hi', 'Bonjour, madame'],
  // One word has no comma to translate, and no phrase starts afresh.
  ['grand, gros', 'big', 'grand'],
  ['Grand, gros', 'Big (of size)', 'Grand'],
  ['aller, marcher', 'to go; to walk', 'aller'],
  ['occupé, pris', '忙しい', 'occupé'],
  ['grand, gros', '🐘', 'grand'],
  ['le vélo, la bicyclette', 'push bike', 'vélo'],
  ['se lever, se dresser', 'to get up, to rise', 'se lever'],
  ['beau, -elle', 'good looking', 'beau'],
  // Either could be meant.
  ['bonjour, madame', 'hello, madam', 'comma'],
  ['Bonjour, madame', 'Good morning madam', 'comma'],
  ['un, deux, trois', 'one, two, three', 'comma'],
  ['bonjour, maître', '老师好', 'comma'],
  ['vite, rapidement', 'very fast', 'comma'],
  ['il, elle aime', 'amat', 'comma'],
])('“%s”, which means “%s”, gives: %s', (text, meaning, expected) => {
  const lettering = { lowerCase: false, vowelMarks: true };
  const spelling = spell({ text }, 'fr', { text: meaning, language: 'en' }, lettering);
  expect(typeof spelling === 'string' ? spelling : spelling.text).toBe(expected);
});

test('small letters and letters without vowel marks can be asked for', () => {
  expect(spelt('Işık', 'tr', { lowerCase: true })).toBe('ı·ş·ı·k (4)');
  expect(spelt('שָׁלוֹם', 'he', { vowelMarks: false })).toBe('ש·ל·ו·ם (4)');
  expect(spelt('été', 'fr', { vowelMarks: false })).toBe('É·T·É (3)');
});
