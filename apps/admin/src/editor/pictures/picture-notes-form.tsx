import { MOST_CHARACTERS_IN_PICTURE_NOTE, type PictureNotes } from '@deckwright/deck';
import { useState, type ReactNode } from 'react';
import { Form } from 'react-aria-components';
import { Button } from '@/ui/button';
import { thumbnailUrl } from '@/ui/face-view';
import { TextField } from '@/ui/field';
import { Row, Stack } from '@/ui/layout';
import styles from './pictures.module.css';
import { texts } from './texts';

interface PictureNotesFormProps {
  url: string;
  notes?: PictureNotes;
  onSave: (notes: PictureNotes) => void;
}

export function PictureNotesForm({ url, notes, onSave }: PictureNotesFormProps): ReactNode {
  const [description, setDescription] = useState(notes?.description ?? '');
  const [credit, setCredit] = useState(notes?.credit ?? '');
  return (
    <Form
      className={styles.notes}
      onSubmit={(event) => {
        event.preventDefault();
        onSave({ description, credit });
      }}
    >
      <img src={thumbnailUrl({ url })} alt="" />
      <Stack gap={3}>
        <TextField
          label={texts.description()}
          description={texts.descriptionHelp()}
          autoFocus
          maxLength={MOST_CHARACTERS_IN_PICTURE_NOTE}
          value={description}
          onChange={setDescription}
        />
        <TextField
          label={texts.credit()}
          description={texts.creditHelp()}
          maxLength={MOST_CHARACTERS_IN_PICTURE_NOTE}
          value={credit}
          onChange={setCredit}
        />
        <Row>
          <Button type="submit" variant="primary">
            {texts.saveNotes()}
          </Button>
        </Row>
      </Stack>
    </Form>
  );
}
