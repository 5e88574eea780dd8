import { ChevronDown, Image } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toFace } from '@/api/face';
import { Button } from '@/ui/button';
import { Disclosure } from '@/ui/disclosure';
import { Muted } from '@/ui/layout';
import { Menu, MenuItem } from '@/ui/menu';
import { Switch } from '@/ui/switch';
import { WordsView } from '@/ui/words/words-view';
import { roleOf, ROLES, withRole, withRow, type Role, type RowRole } from './choices';
import type { Choices, Layout, Preview } from './operations';
import { REASONS } from './skipped-rows';
import styles from './source-table.module.css';
import { texts } from './texts';

const FIRST_ROWS = 4;
/** Two cards of two sides each. */
const COLUMNS_SIDE_BY_SIDE = 4;

const ROLE_NAMES: Record<Role, () => string> = {
  frontColumn: texts.front,
  backColumn: texts.back,
  frontHintColumn: texts.frontHint,
  backHintColumn: texts.backHint,
  sectionColumn: texts.section,
};

const ROW_ROLE_NAMES: Record<RowRole, () => string> = {
  header: texts.namesTheColumns,
  card: texts.isACard,
  leftOut: texts.leaveItOut,
};

interface LayoutProps {
  layout: Layout;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** The list as it was divided, where a click says what a column or a row is. */
export function SourceTable({
  preview,
  layout,
  choices,
  onChange,
}: LayoutProps & { preview: Preview }): ReactNode {
  const [wasOpened, setOpened] = useState<boolean>();
  const [showsAll, setShowsAll] = useState(false);
  const { columns, rowCount } = layout;
  if (columns.length === 0) return null;
  const rows = showsAll ? layout.rows : layout.rows.slice(0, FIRST_ROWS);
  const hasSpareColumn = columns.some(({ index }) => !roleOf(layout, index));
  function choose(next: Choices): void {
    // The table must not fold away because a choice has made the list simpler.
    setOpened(true);
    onChange(next);
  }
  const props = { layout, choices, onChange: choose };

  return (
    <Disclosure
      title={texts.columnsAndRows()}
      isExpanded={wasOpened ?? (columns.length > 2 || hasSpareColumn)}
      onExpandedChange={setOpened}
    >
      <Muted>{texts.aboutColumnsAndRows()}</Muted>
      <div className={styles.scroller}>
        <table className={styles.source} aria-label={texts.yourList()}>
          <thead>
            <tr>
              <th scope="col">{texts.row()}</th>
              {columns.map(({ index }) => (
                <th key={index} scope="col">
                  <ColumnMenu {...props} column={index} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ number, cells }) => {
              const reason = reasonToSkip(preview, number);
              return (
                <tr key={number} data-skipped={reason}>
                  <th scope="row">
                    <RowMenu
                      {...props}
                      row={number}
                      name={reason ? REASONS[reason]() : texts.card()}
                    />
                  </th>
                  {columns.map(({ index }) => (
                    <td
                      key={index}
                      data-used={layout.sideBySide || roleOf(layout, index) !== undefined}
                    >
                      {cells[index]?.picture && <Image role="img" aria-label={texts.picture()} />}
                      <WordsView
                        words={toFace({ text: cells[index]?.text, html: cells[index]?.html })}
                        className={styles.cell}
                      />
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {rows.length < layout.rows.length && (
        <Button
          size="small"
          variant="quiet"
          className={styles.more}
          onPress={() => setShowsAll(true)}
        >
          {texts.showMoreRows()}
        </Button>
      )}
      {showsAll && rows.length < rowCount && (
        <Muted>{texts.firstRowsOnly({ count: rows.length, total: rowCount })}</Muted>
      )}
      {(layout.sideBySide ||
        choices.sideBySide === false ||
        columns.length >= COLUMNS_SIDE_BY_SIDE) && (
        <Switch
          label={texts.sideBySide()}
          isSelected={choices.sideBySide ?? layout.sideBySide}
          onChange={(sideBySide) => choose({ ...choices, sideBySide })}
        />
      )}
    </Disclosure>
  );
}

function reasonToSkip(preview: Preview, row: number): keyof typeof REASONS | undefined {
  return preview.skippedRows.find(({ firstRow, lastRow }) => firstRow <= row && row <= lastRow)
    ?.reason;
}

function ColumnMenu({
  layout,
  choices,
  onChange,
  column,
}: LayoutProps & { column: number }): ReactNode {
  const current = roleOf(layout, column);
  const spare = layout.sideBySide ? texts.moreCards : texts.notUsed;
  const name = (current ? ROLE_NAMES[current] : spare)();
  const trigger = (
    <Button
      size="small"
      className={current && styles.used}
      aria-label={texts.columnIs({ role: name, number: column + 1 })}
    >
      {name}
      <ChevronDown />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {[...ROLES, undefined].map((role) => {
        const roles = withRole(layout, column, role);
        return (
          <MenuItem
            key={role ?? 'none'}
            description={role === 'sectionColumn' ? texts.aboutSection() : undefined}
            isDisabled={roles === null}
            onAction={() => onChange({ ...choices, ...roles })}
          >
            {(role ? ROLE_NAMES[role] : texts.notUsed)()}
          </MenuItem>
        );
      })}
    </Menu>
  );
}

function RowMenu(props: LayoutProps & { row: number; name: string }): ReactNode {
  const { layout, choices, onChange, row, name } = props;
  const roles: RowRole[] =
    layout.hasHeader === null ? ['card', 'leftOut'] : ['header', 'card', 'leftOut'];
  const trigger = (
    <Button size="small" variant="quiet" aria-label={texts.rowIs({ row, role: name })}>
      {row}
      <ChevronDown />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {roles.map((role) => (
        <MenuItem key={role} onAction={() => onChange(withRow(choices, layout, row, role))}>
          {ROW_ROLE_NAMES[role]()}
        </MenuItem>
      ))}
    </Menu>
  );
}
