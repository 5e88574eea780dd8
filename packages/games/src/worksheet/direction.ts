/** Whether the first letter is of a script that runs from the right. */
export function runsLeftwards(text: string): boolean {
  return /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u.test(text);
}

export function mostRunLeftwards(texts: readonly string[]): boolean {
  return 2 * texts.filter(runsLeftwards).length > texts.length;
}
