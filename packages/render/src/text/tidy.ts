/** Accents typed apart are joined, and a tab or another control that stands for a gap is a space. */
export function tidy(text: string): string {
  return text.normalize().replace(/[\t-\r\x85\u2028\u2029]/g, ' ');
}
