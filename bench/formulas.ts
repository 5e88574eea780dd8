/** Formulas that no cache has seen: a thousand to PDF, and a page of them in the preview. */
import { wordsOf, type Face } from '@deckwright/deck';
import { renderSvg } from '@deckwright/render';
import { deal } from '../packages/games/src/testing/deals';
import { deckOf } from '../packages/games/src/testing/decks';
import { noPictures } from '../packages/games/src/testing/pictures';
import { layOut } from '../packages/games/src/testing/printing';
import { medians, ms, printTable } from './figures';
import { printDeck, type Faces } from './print-deck';

const KINDS: ((n: number) => string)[] = [
  (n) => `\\frac{${n}}{${n + 7}}`,
  (n) => `${n}x^2 - ${n % 9}x + 4 = 0`,
  (n) => `\\sqrt{${n}} + \\sqrt[3]{y}`,
  (n) => `x = \\frac{-b \\pm \\sqrt{b^2 - ${n}ac}}{2a}`,
  (n) => `\\ce{C_{${n}}H_{${2 * n + 2}} + O2 -> CO2 + H2O}`,
  (n) => `\\int_0^{${n}} \\sin\\theta \\, d\\theta`,
  (n) => `\\left(\\frac{a}{${n}}\\right)^{-2}`,
  (n) => `${n}.5 \\times 10^{-4} \\text{ metres}`,
];

let made = 0;
function newFormula(): Face {
  const tex = KINDS[++made % KINDS.length]?.(made) ?? '';
  return { ...wordsOf([{ kind: 'formula', tex, marks: {} }]), hint: '', picture: null };
}

const newCards = (count: number): Faces[] =>
  Array.from({ length: count }, () => [newFormula(), newFormula()]);

async function thousand(name: string): Promise<string[]> {
  const cards = newCards(500);
  const start = performance.now();
  const { length } = await printDeck(cards);
  return [name, ms(performance.now() - start), `${(length / 1e6).toFixed(2)} MB`];
}

async function previewPage(): Promise<string> {
  const dealt = deal(deckOf(newCards(12)), { flashcards: {} });
  const layout = await layOut(dealt, { cardWidth: 60, cardHeight: 60 });
  layout.warnings();
  return renderSvg(layout.document.page(1), noPictures);
}

const rows = [
  await thousand('1,000 to PDF, loading MathJax and the fonts'),
  await thousand('1,000 more'),
];
const [preview = NaN] = await medians([previewPage], 9);
printTable(
  ['Formulas', 'Time', 'Size'],
  [...rows, ['A preview page of 12 cards', ms(preview), '']],
);
