import { runsOf, type Marks, type Run, type Words } from '@deckwright/deck';
import { createElement, Fragment, useMemo, type ComponentProps, type ReactNode } from 'react';
import { FormulaView } from './formula-view';
import { colourOnScreen, isAloneOnLine, SHIFT_TAGS } from './look';
import styles from './words.module.css';

function marked(content: ReactNode, { bold, italic, underline, colour, shifts }: Marks): ReactNode {
  const tags: string[] = [underline && 'u', italic && 'i', bold && 'b'].filter(
    (tag) => tag !== undefined,
  );
  tags.push(...(shifts ?? []).toReversed().map((shift) => SHIFT_TAGS[shift]));
  const wrapped = tags.reduce((inner: ReactNode, tag) => createElement(tag, null, inner), content);
  return colour ? <span style={{ color: colourOnScreen(colour) }}>{wrapped}</span> : wrapped;
}

function viewOf(run: Run, index: number, runs: readonly Run[]): ReactNode {
  if (run.kind === 'ruby') {
    return (
      <ruby key={index}>
        {run.base.map(viewOf)}
        <rt>{run.reading}</rt>
      </ruby>
    );
  }
  const content =
    run.kind === 'text' ? (
      run.text
    ) : (
      <FormulaView tex={run.tex} isAlone={isAloneOnLine(runs, index)} />
    );
  return <Fragment key={index}>{marked(content, run.marks)}</Fragment>;
}

/** What a face says, as it prints. Only runs become elements, so no markup reaches the page. */
export function WordsView({
  words: { text, html },
  className = '',
  ...props
}: { words: Words } & ComponentProps<'span'>): ReactNode {
  const content = useMemo(() => runsOf({ text, html }).map(viewOf), [text, html]);
  return (
    <span dir="auto" {...props} className={`${styles.words} ${className}`}>
      {content}
    </span>
  );
}
