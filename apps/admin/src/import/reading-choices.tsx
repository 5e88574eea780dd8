import { useState, type ReactNode } from 'react';
import { Disclosure } from '@/ui/disclosure';
import { Stack } from '@/ui/layout';
import { Select } from '@/ui/select';
import { Switch } from '@/ui/switch';
import { ColumnChoices } from './column-choices';
import { ENCODINGS } from './encodings';
import styles from './import.module.css';
import type { Choices, Preview } from './operations';
import { BETWEEN_CARDS, BETWEEN_SIDES, SeparatorChoice, separatorName } from './separator-choice';

interface ReadingChoicesProps {
  preview: Preview;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** What was understood of the list, as controls that change it. */
export function ReadingChoices({ preview, choices, onChange }: ReadingChoicesProps): ReactNode {
  const { layout, sheets, encoding, columnSeparator, rowSeparator } = preview;
  const [wasOpened, setOpened] = useState<boolean>();
  if (!layout) return null;

  /** Splitting the list anew makes other columns, so their roles are guessed again. */
  const split = (change: Choices): void => {
    const { columnSeparator, rowSeparator, encoding, hasHeader } = choices;
    setOpened(true);
    onChange({ columnSeparator, rowSeparator, encoding, hasHeader, ...change });
  };
  const summary = [
    columnSeparator ? separatorName(columnSeparator) : 'One column',
    encoding && (ENCODINGS[encoding] ?? encoding),
  ];

  return (
    <Stack gap={3}>
      {sheets && sheets.length > 1 && (
        <Select
          label="Sheet"
          options={sheets.map((name) => ({ value: name, label: name }))}
          value={choices.sheet ?? preview.sheet}
          onChange={(sheet) => onChange({ sheet })}
        />
      )}
      {layout.columns.length > 1 && (
        <div className={styles.pairs}>
          <ColumnChoices layout={layout} onChange={(roles) => onChange({ ...choices, ...roles })} />
        </div>
      )}
      {layout.hasHeader !== null && (
        <Switch
          label="The first row names the columns"
          isSelected={choices.hasHeader ?? layout.hasHeader}
          onChange={(hasHeader) => onChange({ ...choices, hasHeader })}
        />
      )}
      {columnSeparator !== null && (
        <Disclosure
          title="How it is read"
          summary={summary.filter(Boolean).join(' · ')}
          isExpanded={wasOpened ?? preview.problem !== null}
          onExpandedChange={setOpened}
        >
          <div className={styles.pairs}>
            <SeparatorChoice
              label="Between the sides"
              usual={BETWEEN_SIDES}
              value={choices.columnSeparator ?? columnSeparator}
              onChange={(separator) => split({ columnSeparator: separator })}
            />
            {rowSeparator !== null && (
              <SeparatorChoice
                label="Between cards"
                usual={BETWEEN_CARDS}
                value={choices.rowSeparator ?? rowSeparator}
                onChange={(separator) => split({ rowSeparator: separator })}
              />
            )}
            {encoding !== null && (
              <Select
                label="Encoding"
                description="Change it if letters look wrong."
                options={Object.entries(ENCODINGS).map(([value, label]) => ({ value, label }))}
                value={choices.encoding ?? encoding}
                onChange={(chosen) => split({ encoding: chosen })}
              />
            )}
          </div>
        </Disclosure>
      )}
    </Stack>
  );
}
