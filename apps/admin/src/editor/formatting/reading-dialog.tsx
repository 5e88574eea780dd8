import { wordsOf, type Run, type TextRun } from '@deckwright/deck';
import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { asTyped, TextField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { WordsView } from '@/ui/words/words-view';
import { storableText } from '@/working-copy/model/commands';
import styles from './format-bar.module.css';
import { typedReadingOf, withReading } from './readings';
import { texts } from './texts';
import { hasToneNumbers, withToneMarks } from './tone-marks';

interface ReadingDialogProps {
  /** With the readings that they have so far. */
  runs: Run[];
  base: TextRun[];
  language: string | null;
  onDone: (runs: Run[]) => void;
  onClose: () => void;
}

export function ReadingDialog({
  runs,
  base,
  language,
  onDone,
  onClose,
}: ReadingDialogProps): ReactNode {
  const former = typedReadingOf(runs);
  const [reading, setReading] = useState(former);
  const result = reading === former ? runs : withReading(base, storableText(reading));

  const otherActions = (
    <>
      {hasToneNumbers(reading) && (
        <Button preventFocusOnPress onPress={() => setReading(withToneMarks(reading))}>
          {texts.addToneMarks()}
        </Button>
      )}
      {former && (
        <Button variant="danger" onPress={() => onDone(base)}>
          {texts.removeReading()}
        </Button>
      )}
    </>
  );

  return (
    <FormDialog
      title={texts.reading()}
      {...{ otherActions, onClose }}
      onSubmit={() => onDone(result)}
    >
      <p className={styles.sample} lang={language ?? undefined}>
        <WordsView words={wordsOf(result)} />
      </p>
      <TextField
        label={texts.howItIsRead()}
        description={texts.readingHelp()}
        autoFocus
        {...asTyped}
        value={reading}
        onChange={setReading}
      />
    </FormDialog>
  );
}
