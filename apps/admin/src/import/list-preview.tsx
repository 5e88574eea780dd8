import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Row, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Loading } from '@/ui/states';
import { asChosen, withRow, withSidesSwapped } from './choices';
import { DeckChoices } from './deck-choices';
import { headline } from './headline';
import styles from './import.module.css';
import { chosenDecks, countsOf, suggestDetails, type List } from './list';
import { ListCards } from './list-cards';
import { ListDecks } from './list-decks';
import type { Choices, DeckToFill } from './operations';
import { ReadingChoices } from './reading-choices';
import { ReadingWarnings } from './reading-warnings';
import { SkippedRows } from './skipped-rows';
import { SourceTable } from './source-table';
import { texts } from './texts';
import { TwoReadings } from './two-readings';
import type { PreviewedList } from './use-previews';

interface ListPreviewProps {
  list: PreviewedList;
  deck: DeckToFill | undefined;
  /** Of its heading. */
  level: 2 | 3;
  onEachSheet: (list: List, sheets: string[]) => void;
}

/** What one list comes to, with the controls that change how it is read. */
export function ListPreview({ list, deck, level, onEachSheet }: ListPreviewProps): ReactNode {
  const { preview, problem, isCurrent, retry, settings, change } = list;
  const { choices } = settings;
  const onChange = (next: Choices): void => change({ choices: next });
  const onAdd = (more: Choices): void => onChange({ ...choices, ...more });
  const undo = Object.keys(choices).length > 0 && (
    <Button size="small" variant={problem ? 'secondary' : 'quiet'} onPress={() => onChange({})}>
      {texts.undoMyChanges()}
    </Button>
  );
  const notice = problem && (
    <Notice
      tone="error"
      action={
        retry ? (
          <Button size="small" onPress={retry}>
            {texts.tryAgain()}
          </Button>
        ) : (
          undo
        )
      }
    >
      {problem}
    </Notice>
  );
  if (!preview) return notice ?? <Loading label={texts.reading()} />;

  const layout = preview.layout && asChosen(preview.layout, choices);
  const Heading = `h${level}` as const;
  const languages = deck ?? { ...suggestDetails(list, preview), ...settings.details };
  return (
    <Stack gap={3}>
      <Row className={styles.heading}>
        <Heading aria-live="polite">
          {headline(countsOf(list, preview, !deck), deck ? 0 : chosenDecks(list, preview).length)}
        </Heading>
        {!problem && undo}
        {layout && layout.backColumn !== null && (
          <Button
            size="small"
            icon={<ArrowLeftRight />}
            onPress={() => onAdd(withSidesSwapped(layout))}
          >
            {texts.swapSides()}
          </Button>
        )}
      </Row>
      {notice}
      <TwoReadings preview={preview} onChoose={onAdd} />
      <ReadingWarnings warnings={preview.warnings} onFix={onAdd} />
      <DeckChoices {...{ list, preview, onEachSheet }} isForNewDecks={!deck} />
      <div>
        {layout && <SourceTable {...{ preview, layout, choices, onChange }} />}
        <ReadingChoices {...{ preview, choices, onChange }} />
        <SkippedRows
          runs={preview.skippedRows}
          onTake={(row) => layout && onChange(withRow(choices, layout, row, 'card'))}
        />
      </div>
      <div className={styles.outcome} aria-busy={!isCurrent && !problem}>
        {!deck && preview.decks.length > 1 ? (
          <ListDecks list={list} preview={preview} />
        ) : (
          <ListCards
            preview={preview}
            languages={languages}
            onShowMore={() => change({ cardsShown: settings.cardsShown * 5 })}
          />
        )}
      </div>
    </Stack>
  );
}
