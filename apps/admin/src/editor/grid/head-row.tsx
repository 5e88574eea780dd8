import { SIDES, type Side } from '@deckwright/deck';
import { ChevronDown } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { languageName, languageOptions } from '@/language/language-names';
import { setDetails } from '@/working-copy/model/commands';
import { useSetting, useEditor } from '../open-deck/editor-context';
import { textOf } from './cursor';
import styles from './grid.module.css';
import { texts } from './texts';
import type { Grid } from './use-grid';

export function HeadRow({ grid }: { grid: Grid }): ReactNode {
  const { session } = useEditor();
  const { order, selected } = grid;
  const isAll = !grid.cellSelection && selected.length > 0 && selected.length === order.length;
  const selectSide = (side: Side): void => {
    grid.jumpTo({ id: order[0] ?? grid.spareId, field: textOf(side) });
    grid.select(order, [textOf(side)]);
  };
  return (
    <div role="row" aria-rowindex={1} className={styles.head}>
      <div role="columnheader" className={styles.number}>
        <label className={styles.tick}>
          <input
            type="checkbox"
            aria-label={texts.selectAllCards()}
            checked={isAll}
            disabled={order.length === 0}
            onChange={() => {
              session.takeIn();
              grid.select(isAll ? [] : order);
            }}
          />
        </label>
      </div>
      {SIDES.map((side) => (
        <div key={side} role="columnheader" className={styles.column}>
          <button
            type="button"
            aria-label={texts.selectSide({ side })}
            disabled={order.length === 0}
            className={styles.side}
            onClick={() => selectSide(side)}
          >
            {texts.side({ side })}
          </button>
          <Language side={side} />
        </div>
      ))}
    </div>
  );
}

/** The browser's own list, which is the quickest way through sixty languages on any device. */
const Language = memo(function Language({ side }: { side: Side }): ReactNode {
  const { session, canEdit } = useEditor();
  const key = `${side}Language` as const;
  const language = useSetting(key);
  if (!canEdit)
    return language && <span className={styles.language}>{languageName(language)}</span>;
  return (
    <span className={styles.language}>
      <span aria-hidden>{language ? languageName(language) : texts.language()}</span>
      <ChevronDown />
      <select
        aria-label={texts.languageOf({ side })}
        value={language ?? ''}
        onChange={({ target }) =>
          session.change(setDetails(session.copy, { [key]: target.value || null }))
        }
      >
        <option value="">{texts.notSet()}</option>
        {languageOptions(language).map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </span>
  );
});
