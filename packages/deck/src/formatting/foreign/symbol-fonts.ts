function signsOf(keys: string, signs: string): Map<string, string> {
  return new Map([...keys].map((key, index) => [key, signs.charAt(index)]));
}

const FONTS = new Map([
  [
    'symbol',
    signsOf(
      'abcdefghijklmnopqrstuvwxyzCDFGJLPQSVWXY-"$@^£¥«¬\xad®¯³´µ¶¸¹º»ÇÈÌÎÏÐÑÖ×ÛÞåò¢·\\',
      'αβχδεφγηιϕκλμνοπθρστυϖωξψζΧΔΦΓϑΛΠΘΣςΩΞΨ−∀∃≅⊥≤∞↔←↑→↓≥×∝∂÷≠≡≈∩∪⊂∈∉∠∇√⋅⇔⇒∑∫′•∴',
    ),
  ],
  // What Word's AutoCorrect makes of typed arrows and smileys.
  ['wingdings', signsOf('ßàçèóüûJL', '←→←→⇔✓✗☺☹')],
]);
/** Office also writes these fonts' characters this far up, in the private area. */
const PRIVATE_OFFSET = 0xf000;

/** What text looks like in that font. In Symbol, `2pr` is 2πρ. */
export function asShownInFont(text: string, font = ''): string {
  const signs = FONTS.get(font.toLowerCase());
  if (!signs) return text;
  return text
    .replace(/[\uf020-\uf0ff]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) - PRIVATE_OFFSET))
    .replace(/./g, (key) => signs.get(key) ?? key);
}
