/** Each is a tile, as in a textbook. */
const PARTICLE = /^(?:[はがをにへでともやの]|から|まで|より|[にでとへ][はも]|です|でした)$/;
/** After a noun, these do not start a word. */
const SUFFIX = /^(?:.$|[しさだ]|す[るれ]|でき|くん|ちゃん|たち)/;
/** Longer pieces that are still only the end of a word. */
const ENDING = /^(?:みたい|しょう|ました|ません|なさい|なかっ|ながら|られ|っ?てい|んでい)/;
const POLITE_PREFIX = /^[おご]$/;
/** One kana that is neither a particle nor the stem of a common verb: the rest of a word that was cut wrongly. */
const SCRAP = /^(?![はがをにへでともやのかねよおごあいきしなみ])\p{sc=Hira}$/u;
const NEVER_FIRST = /^[っゃゅょんー]/;
const NOUN_END = /(?:\p{sc=Han}{2}|\p{sc=Kana}ー?)$/u;

/** The dictionary finds the word がい in ねこがいます. */
function withParticlesApart(pieces: readonly string[]): string[] {
  return pieces.flatMap((piece, index) =>
    index > 0 && /^[がはにも]い$/.test(piece) && /^[まる]/.test(pieces[index + 1] ?? '')
      ? [...piece]
      : piece,
  );
}

type Role = 'particle' | 'start' | 'ending';

/** `word` is the one so far, and is empty after a particle or a mark. */
function roleOf(word: string, piece: string, next: string): Role {
  if (piece === 'を') return 'particle';
  if (POLITE_PREFIX.test(word) || (/\d$/.test(word) && /^\p{sc=Han}$/u.test(piece)))
    return 'ending';
  if (!/^[\p{sc=Hira}ー]+$/u.test(piece) || POLITE_PREFIX.test(piece)) return 'start';
  if (word.endsWith('ません') && piece.startsWith('で')) return 'ending';
  if (PARTICLE.test(piece)) {
    if (NEVER_FIRST.test(next) || /^で(?:した|す|しょう)$/.test(piece + next)) return 'start';
    if (!SCRAP.test(next)) return 'particle';
  }
  if (!/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー]$/u.test(word)) return 'start';
  const isEnding = NOUN_END.test(word)
    ? SUFFIX.test(piece)
    : piece.length <= 2 || ENDING.test(piece) || /\p{sc=Han}$/u.test(word);
  return isEnding ? 'ending' : 'start';
}

/**
 * The dictionary cuts 食べました into 食, べ, ま and した. This joins a word to its endings again, and a
 * number to its counter, and leaves particles apart. Pieces in other scripts pass through.
 */
export function joinEndings(found: readonly string[]): string[] {
  const pieces = withParticlesApart(found);
  const words: string[] = [];
  let word = '';
  for (const [index, piece] of pieces.entries()) {
    const role = roleOf(word, piece, pieces[index + 1] ?? '');
    const whole = role === 'ending' ? `${words.pop()}${piece}` : piece;
    words.push(whole);
    word = role === 'particle' ? '' : whole;
  }
  return words;
}
