import { classesOf, findAll, parseElements, textIn, type Element } from './element-tree';
import { texOfMathml } from './mathml';
import { UnknownMaths } from './tex-parts';
import { texOfWordEquation } from './word-equation';

/** KaTeX, MathJax and Wikipedia draw a formula with loose characters, which read as other maths. */
const DRAWN = /^(?:katex(?:-html)?|MathJax(?:_\w+)?|mwe-math-element)$/;
/** A picture of a formula, with its TeX as the alternative text. */
const PICTURED = /^(?:latex|latexcenter|tex|texrender|mwe-math-fallback-image-\w+)$/;

export function isFormulaSource({ tag, attributes }: Element): boolean {
  return tag === 'script' && /^math\/tex/.test(attributes.type ?? '');
}

function holdsSource(element: Element): boolean {
  return (
    /^(?:tex|anki-mathjax|m:omath|(?:\w+:)?math)$/.test(element.tag) ||
    isFormulaSource(element) ||
    element.attributes['data-mathml'] !== undefined ||
    (element.tag === 'img' && classesOf(element).some((name) => PICTURED.test(name)))
  );
}

export function isDrawnFormula(element: Element): boolean {
  return element.tag === 'mjx-container' || classesOf(element).some((name) => DRAWN.test(name));
}

export function isFormula(element: Element): boolean {
  return isDrawnFormula(element) || holdsSource(element);
}

function texOfSource(source: Element): string {
  const { tag, attributes } = source;
  if (tag === 'm:omath') return texOfWordEquation(source);
  if (tag === 'img') return attributes.alt?.replace(/^\$+|(?<![\\$])\$+$/g, '') ?? '';
  if (tag.endsWith('math')) return texOfMathml(source);
  const mathml = attributes['data-mathml'];
  if (mathml === undefined) return textIn(source);
  return findAll(parseElements(mathml), (one) => one.tag === 'math')
    .map(texOfMathml)
    .join('');
}

/** Null where the page does not say for sure what the formula is. */
export function texOfFormula(element: Element): string | null {
  const [source] = findAll(element, holdsSource);
  try {
    const written = source ? texOfSource(source) : '';
    // On one line, a comment would swallow all that follows it.
    const tex = written
      .replace(/(?<!\\)%.*(\n|$)/g, (comment, end) => end || comment)
      .replace(/\s+/g, ' ')
      .trim();
    return (
      tex.replace(/^\{\\(?:display|text)style (.*)\}$/, '$1').replace(/(?<!\\)\\$/, '') || null
    );
  } catch (error) {
    if (error instanceof UnknownMaths) return null;
    throw error;
  }
}
