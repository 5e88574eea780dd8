// The options of a quiz, of which the right one carries a mark.

const RIGHT_WORDS = 'correct|right|true|richtig|wahr|vrai|juste|correct[ao]|giusta|верно|đúng';
const WRONG_WORDS = 'incorrect|wrong|false|falsch|faux|incorrect[ao]|fals[ao]|неверно|sai';
const RIGHT = new RegExp(
  String.raw`^(?:\[x\]|[*✓✔✅☑]\ufe0f?) ?|\s?(?:[*✓✔✅☑]\ufe0f?|[([](?:${RIGHT_WORDS})(?: answer)?[)\]]|_true)$`,
  'iu',
);
const WRONG = new RegExp(
  String.raw`^(?:\[ ?\]|[✗✘❌☐]) ?|\s?(?:[✗✘❌]|[([](?:${WRONG_WORDS})[)\]]|_false)$`,
  'iu',
);
const LETTER = /^\(?[a-h][.)]\s*/i;

export const isMarkedRight = (option: string): boolean => RIGHT.test(option.replace(LETTER, ''));

/** Without its letter and its mark. */
export function bareOption(option: string): string {
  return [LETTER, RIGHT, WRONG, LETTER].reduce((text, part) => text.replace(part, ''), option);
}

/** `b`, `B)`, `2`, `Option 2`, or several: `A, C`. */
const KEY = /^(?:(?:option|choice|answer|alternativa|opción)[ _]?|\()?([a-hа-ж\d])[.)]?\.?$/i;

/** In lower case. None where the answer is anything more than letters or numbers of options. */
export function keysOf(answer: string): string[] {
  const parts = /^[A-H]{2,4}$/.test(answer) ? [...answer] : answer.split(/ ?[,;&] ?| and /, 9);
  const keys = parts.flatMap((part) => KEY.exec(part)?.[1]?.toLowerCase() ?? []);
  const isInOrder = keys.every((key, at) => at === 0 || key > (keys[at - 1] ?? ''));
  return keys.length === parts.length && isInOrder ? keys : [];
}
