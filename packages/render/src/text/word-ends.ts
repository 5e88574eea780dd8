import { LineBreaker } from 'linebreak';

/** After spaces, unless that parts French punctuation from its word. German »quotes« face inwards. */
const BETWEEN_WORDS =
  /(?<!(?<![\p{L}\p{N}.!?])[«‹(] ?|[ \u3000])(?:[ \u3000\u200b\u2002-\u2006\u2008-\u200a]+|(?<=[\u1361—]))(?![ ?!:;—]|[»›)](?![\p{L}\p{N}])|$)/gu;

/** Writing that leaves no space between words. Korean does, and wraps only there. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}\p{Emoji_Presentation}\u3001-\u30ff\uff00-\uffef]/u;

/** Unicode leaves these to the dictionary alone. Their full stops and repetition signs start no word. */
const SOUTHEAST_ASIAN = '[\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}]';
const ENDS_WORD = new RegExp(`${SOUTHEAST_ASIAN}$`, 'u');
const STARTS_WORD = new RegExp(`^(?![ๆฯໆຯៗ\\p{P}])${SOUTHEAST_ASIAN}`, 'u');

const dictionary = new Intl.Segmenter('en', { granularity: 'word' });

/** Where a line may end. A hyphen is no such place: a break there would look like hyphenation. */
export function findWordEnds(text: string): number[] {
  const ends: number[] = [];
  // `matchAll` would copy the pattern for every text.
  for (let gap; (gap = BETWEEN_WORDS.exec(text));) {
    ends.push(BETWEEN_WORDS.lastIndex);
    if (gap[0] === '') BETWEEN_WORDS.lastIndex++;
  }
  ends.push(text.length);
  if (!UNSPACED.test(text)) return ends;
  return [...new Set([...ends, ...unspacedWordEnds(text)])].sort((a, b) => a - b);
}

/** The dictionary's words, less the breaks that Unicode forbids, as before a full stop. */
function unspacedWordEnds(text: string): number[] {
  const allowed = new Set(Array.from(new LineBreaker(text), ({ position }) => position));
  return Array.from(dictionary.segment(text), ({ index }) => index).filter((at) => {
    const before = text.slice(Math.max(0, at - 2), at);
    const after = text.slice(at, at + 2);
    if (ENDS_WORD.test(before) && STARTS_WORD.test(after)) return true;
    return allowed.has(at) && !/[\s-]$/.test(before) && UNSPACED.test(before + after);
  });
}
