import { LETTERS, NUMBERS } from '../guessing/series';

/** `a) `, `B. `, `(c) `, `"D":` or `a-> `. */
const LETTER = /(?:^|(?<=[\s,;|{*]))["'(]?([a-h])["']?(?:[.)]| ?:| ?->)\s*/gi;
/** `(1)`, or `1)` after a space. `1.` may be a part of a number. */
const NUMBER = /(?:[(（]|^|(?<=\s))([1-8])[)）]\s*/g;
const DIVIDERS = [/\n/, /\|+/, /(?<=["']), ?(?=["'])/, /;/, /,/];
const LONGEST_CELL = 4000;

/** Without the quotes and commas of a list that a program wrote. */
function bare(option: string): string {
  const text = option.trim().replace(/ ?[,;|]{1,2}$/, '');
  return /^(["'])(.*)\1$/s.exec(text)?.[2] ?? text;
}

/** By their letters or numbers, which must come in order. */
export function letteredOptions(text: string): string[] {
  const inOrder = (pattern: RegExp, marks: string): RegExpExecArray[] => {
    const found: RegExpExecArray[] = [];
    for (const match of text.slice(0, LONGEST_CELL).matchAll(pattern)) {
      if (match[1]?.toLowerCase() === marks[found.length]) found.push(match);
    }
    return found;
  };
  const byLetters = inOrder(LETTER, LETTERS);
  const letters = byLetters.length > 1 ? byLetters : inOrder(NUMBER, NUMBERS);
  return letters.map(({ index, 0: letter }, at) =>
    bare(text.slice(index + letter.length, letters[at + 1]?.index)),
  );
}

/** By their letters, or else by what stands between them. */
export function optionsIn(cell: string): string[] {
  if (cell.length > LONGEST_CELL) return [];
  const text = /^\{(.*)\}$|^\[(.*)\]$/s.exec(cell)?.slice(1).join('') ?? cell;
  const lettered = letteredOptions(text);
  if (lettered.length > 1) return lettered;
  const divider = DIVIDERS.find((one) => one.test(text));
  return divider ? text.split(divider).map(bare) : [];
}
