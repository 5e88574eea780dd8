const CALC = /name="generator" content="LibreOffice[^]{0,1000}?comment-indicator/;
/** A cell that holds a number has `sdval`, and can have no formatting inside it. */
const TEXT_CELL = /<td(?![^<>]*sdval)[^<>]*>(?:<\w[^<>]*>)*([^<]*)/g;
/** What `x²`, `H₂O`, `10⁻³` and `2⁵` are left as. */
const FLATTENED = /[\p{L})][-−]?\d|\b10[-−]?[1-9]|^\d\d+$/u;

/** LibreOffice Calc copies no formatting of a part of a cell, in any form that a browser can read. */
export function mayLackRaisedText(html: string): boolean {
  if (!CALC.test(html) || /<su[bp]>/.test(html)) return false;
  return [...html.matchAll(TEXT_CELL)].some(([, text = '']) => FLATTENED.test(text));
}
