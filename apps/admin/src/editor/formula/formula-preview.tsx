import { wordsOf } from '@deckwright/deck';
import type { ReactNode } from 'react';
import { useDebounced } from '@/ui/use-debounced';
import { useDrawnFormula } from '@/ui/words/formula-drawings';
import { WordsView } from '@/ui/words/words-view';
import styles from './formula.module.css';
import { texts } from './texts';

/** The formula as the server draws it for paper, or the reason why it cannot. */
export function FormulaPreview({ tex }: { tex: string }): ReactNode {
  const settled = useDebounced(tex, 200);
  return (
    <div role="status" aria-label={texts.onTheCard()} className={styles.preview}>
      <span aria-hidden className={styles.caption}>
        {texts.onTheCard()}
      </span>
      {settled && <Drawn tex={settled} />}
    </div>
  );
}

function Drawn({ tex }: { tex: string }): ReactNode {
  const problem = useDrawnFormula(tex)?.problem;
  if (problem) return <p className={styles.problem}>{problem}</p>;
  return <WordsView words={wordsOf([{ kind: 'formula', tex, marks: {} }])} />;
}
