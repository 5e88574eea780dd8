// Where a line divides that has nothing but a space between its sides.
import { NOT_LATIN } from '../languages/scripts';
import { CHANGE_OF_LOOK } from '../lines';

const OTHER_SCRIPT = NOT_LATIN.source;
const LATIN_WORDS = String.raw`^\p{sc=Latin}[\p{sc=Latin}\p{Lm}θ\P{L}]{0,60}?`;
const WORD_CLASSES = String.raw`(?:(?:[a-z]{1,4}/)?[a-z]{1,4}\.[ &/,]{0,3}){0,3}`;
const UNSPACED_SCRIPT = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
/** `apple 苹果` and `run v. 跑`. */
const AFTER_LATIN_WORDS = new RegExp(
  String.raw`\s(?![(（][^()（）]*[)）]$)(?=${WORD_CLASSES}[~～〜(（「…]{0,2}${OTHER_SCRIPT})(?<=${LATIN_WORDS}\s)(?<!\s[:=→–—-]\s)`,
  'u',
);
/** Those, `кошка cat`, `tea茶`, `чай茶` and `茶tea`. */
const CHANGE_OF_SCRIPT = [
  AFTER_LATIN_WORDS.source,
  String.raw`(?<=^${OTHER_SCRIPT}\P{sc=Latin}{0,60})\s(?=\p{sc=Latin})`,
  String.raw`(?=${UNSPACED_SCRIPT})(?<=${LATIN_WORDS}[a-z])`,
  String.raw`(?=${UNSPACED_SCRIPT})(?<=^[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hangul}\p{sc=Thai}\p{sc=Arabic}]\P{sc=Han}{0,60})`,
  String.raw`(?<=^${UNSPACED_SCRIPT}{1,20})(?=[a-z]{3})`,
].map((pattern) => new RegExp(pattern, 'u'));
const HEADWORD = String.raw`\p{L}[^/[\t,;|]{0,40}`;
const SOUND = String.raw`[/[](?=[^/\]]{0,40}[ˈˌːəɪʊʃʒɔɛɑʌŋæθðɒɜɐʁ])[^/\]]{1,40}[/\]]`;
export const HOLDS_A_SOUND = new RegExp(String.raw`${SOUND}| /[^/\s]+/ `, 'u');
/** As a dictionary has it: `thorough /ˈθʌrə/ complete`. */
const AFTER_SOUND = new RegExp(String.raw`(?<=^${HEADWORD}${SOUND}) *(?=[\p{L}(])`, 'u');

const WORD_CLASS = 'n|v|v[it]|a|adj|adv|prep|conj|pron|interj|noun|verb|adjective|adverb';
/** `abate v. to grow less` and `abate (verb) to grow less`. */
const BEFORE_WORD_CLASS = new RegExp(
  String.raw`(?<=^\p{L}[\p{L}\p{M} '’-]{0,30}) +(?=(?:(?:${WORD_CLASS})\.|[([](?:${WORD_CLASS})\.?[)\]]) *[\p{L}(])`,
  'u',
);
const AT_CHANGE_OF_LOOK = new RegExp(`(?<![:：])${CHANGE_OF_LOOK}(?![-–—=:：→]|\\([^()]*\\)$)`);
/** `1916 The Somme` and `14 October 1066 Hastings`. */
const AFTER_YEAR =
  /(?<=^(?:c\. ?|\d{1,2}(?:st|nd|rd|th|\.)? )?(?:\p{L}{3,9} )?(?:AD )?\d{3,4}s?(?:[-–]\d{2,4})?(?: (?:BCE?|AD|CE))?) +(?!BCE? |AD |CE )(?=\p{Lu}\p{Ll}* \S|\p{Lu}\p{Ll}{3})/u;
/** `Erosion The wearing away of rock`. */
const BEFORE_A_SENTENCE =
  /(?<=^\p{Lu}[\p{L}-]+(?: \p{Ll}+){0,2}) +(?=\p{Lu}\p{Ll}* (?:\p{Ll}+,? ){2})/u;
/** `puella, -ae, f. girl`. */
const AFTER_GENDER = /(?<=^[^.]{1,60}, [mfn]\.) +(?=\p{L})/u;

/** `学生 がくせい`. */
const BEFORE_KANA = /(?<=^\S{0,20}\p{sc=Han}\S{0,20}) +(?=[\p{sc=Hiragana}ー]+\s*$)/u;

/** A list with another separator may have these too. */
export const PLAIN_SPACES = [
  new RegExp(CHANGE_OF_LOOK),
  AFTER_SOUND,
  ...CHANGE_OF_SCRIPT.slice(0, 2),
];

/** Something in the line shows that it divides here. */
export const MARKED_SPACES = [
  AFTER_SOUND,
  AT_CHANGE_OF_LOOK,
  AFTER_GENDER,
  BEFORE_WORD_CLASS,
  ...CHANGE_OF_SCRIPT,
  BEFORE_KANA,
  AFTER_YEAR,
  BEFORE_A_SENTENCE,
];

const ENGLISH_START = 'the|to|an?';
const OTHER_START = 'der|die|das|l[eao]s?|el|il|une?|una|se|sich|het|de|å|att';
/** One word, with or without the little word of its language, before that of another. */
const between = (own: string, other: string): RegExp =>
  new RegExp(
    String.raw`(?<=^(?!(?:${other}) (?:${other}) )(?!(?:${ENGLISH_START}) \S+ (?:${ENGLISH_START}) )(?:(?:${own}) )?\p{L}\S{0,40}) +(?=(?:${other}) \p{L})`,
    'u',
  );
/** The line may as well be one phrase: `le chat the cat`, `chat cat`. */
export const GUESSED_SPACES = [
  between(OTHER_START, ENGLISH_START),
  between(`${ENGLISH_START}|${OTHER_START}`, OTHER_START),
  /(?<=^\p{L}\S{0,40})(?<!:) +(?=\p{L}\S*\s?$)/u,
];
/** Where the list is known to divide at a space, and the line has none of the others. */
export const FIRST_SPACES = [
  new RegExp(String.raw`(?<=^(?:der|die|das|l[ea]s?|el|il|une?|una|se|sich) \S{1,40})\s`, 'u'),
  /(?<=\S)\s/,
];
/** The same, where its sides are known to be in two scripts. */
export const BETWEEN_SCRIPTS = new RegExp(
  String.raw`(?<=^\S{1,60})\s(?=.{0,200}${OTHER_SCRIPT})(?<=\p{sc=Latin}\P{L}*)|(?<=^\S{0,30}${OTHER_SCRIPT}\S{0,30})\s(?=.{0,200}\p{sc=Latin})`,
  'u',
);
export const HYPHEN_BETWEEN_SCRIPTS = new RegExp(
  String.raw`(?<=${OTHER_SCRIPT})-(?=\p{sc=Latin})|(?<=\p{Ll}\p{sc=Latin})-(?=${OTHER_SCRIPT})`,
  'u',
);

const PINYIN = String.raw`(?:[a-zü']*[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ][\p{L}']*[,?!]?\s+)+(?:(?:ma|de|le|ne|ba|zi|men)[?!]?\s+(?=\p{L}))?`;
const IN_CHARACTERS = String.raw`[^\s\p{sc=Latin}]{0,20}\p{sc=Han}[^\s\p{sc=Latin}]{0,20}\s+(?=[a-zāáǎàēéěèōóǒò\p{sc=Hiragana}])`;
/** `你好 nǐ hǎo hello`, `猫 ねこ cat` and `thin /θɪn/ mince`, whose readings stand between the sides. */
export const WORD_AND_READING = new RegExp(
  String.raw`^(?:(${IN_CHARACTERS})(${PINYIN}|[\p{sc=Hiragana}ー]+\s+)|(${HEADWORD})(${SOUND}\s*))(?=[\p{L}(])`,
  'iu',
);
