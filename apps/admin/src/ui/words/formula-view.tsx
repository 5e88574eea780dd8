import { readableText, wordsOf } from '@deckwright/deck';
import { useMemo, type ReactNode } from 'react';
import { useDrawnFormula } from './formula-drawings';

const UNITS = 1000;

interface FormulaViewProps {
  tex: string;
  /** On a line of its own, a formula has full-sized fractions. */
  isAlone: boolean;
}

/** A formula as it prints. Until its drawing has come, it is spelt out on one line. */
export function FormulaView({ tex, isAlone }: FormulaViewProps): ReactNode {
  const drawn = useDrawnFormula(tex);
  const spelt = useMemo(() => readableText(wordsOf([{ kind: 'formula', tex, marks: {} }])), [tex]);
  const drawing = isAlone ? drawn?.display : drawn?.inline;
  if (drawn?.problem) {
    return (
      <span dir="ltr" data-formula="unreadable" title={drawn.problem}>
        {tex}
      </span>
    );
  }
  if (!drawing) {
    return (
      <span dir="ltr" data-formula="waiting">
        {spelt}
      </span>
    );
  }
  const { path, width, ascent, descent } = drawing;
  return (
    <svg
      role="img"
      aria-label={spelt}
      data-formula="drawn"
      viewBox={[0, -ascent, width, ascent + descent].map((em) => em * UNITS).join(' ')}
      style={{
        width: `${width}em`,
        height: `${ascent + descent}em`,
        verticalAlign: `${-descent}em`,
      }}
    >
      <path d={path} fill="currentColor" />
    </svg>
  );
}
