import { useState, type ReactNode } from 'react';
import { sideBySide } from '@/language/formats';
import { Disclosure } from '@/ui/disclosure';
import { Select } from '@/ui/select';
import { ENCODINGS } from './encodings';
import styles from './import.module.css';
import type { Choices, Preview } from './operations';
import { BETWEEN_CARDS, BETWEEN_SIDES, SeparatorChoice, separatorName } from './separator-choice';
import { texts } from './texts';

interface ReadingChoicesProps {
  preview: Preview;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** How a text was decoded and divided, as controls that change it. */
export function ReadingChoices({ preview, choices, onChange }: ReadingChoicesProps): ReactNode {
  const { encoding, columnSeparator, rowSeparator } = preview;
  const [wasOpened, setOpened] = useState<boolean>();
  if (columnSeparator === null) return null;

  /** Splitting the list anew makes other columns, so their roles are guessed again. */
  const split = (change: Choices): void => {
    const { columnSeparator, rowSeparator, encoding, hasHeader, convertTex } = choices;
    setOpened(true);
    onChange({ columnSeparator, rowSeparator, encoding, hasHeader, convertTex, ...change });
  };
  const summary = sideBySide(
    columnSeparator ? separatorName(columnSeparator) : texts.oneColumn(),
    encoding && (ENCODINGS[encoding]?.() ?? encoding),
  );

  return (
    <Disclosure
      title={texts.howItIsRead()}
      summary={summary}
      isExpanded={wasOpened ?? preview.problem !== null}
      onExpandedChange={setOpened}
    >
      <div className={styles.pairs}>
        <SeparatorChoice
          label={texts.betweenSides()}
          typedLabel={texts.betweenSidesTyped()}
          usual={BETWEEN_SIDES}
          value={choices.columnSeparator ?? columnSeparator}
          onChange={(separator) => split({ columnSeparator: separator })}
        />
        {rowSeparator !== null && (
          <SeparatorChoice
            label={texts.betweenCards()}
            typedLabel={texts.betweenCardsTyped()}
            usual={BETWEEN_CARDS}
            value={choices.rowSeparator ?? rowSeparator}
            onChange={(separator) => split({ rowSeparator: separator })}
          />
        )}
        {encoding !== null && (
          <Select
            label={texts.encoding()}
            description={texts.aboutEncoding()}
            options={Object.entries({ [encoding]: () => encoding, ...ENCODINGS }).map(
              ([value, name]) => ({
                value,
                label: name(),
              }),
            )}
            value={choices.encoding ?? encoding}
            onChange={(chosen) => split({ encoding: chosen })}
          />
        )}
      </div>
    </Disclosure>
  );
}
