import { isSameFace, runsOf, textRun, trimRuns, wordsOf, type Side } from '@deckwright/deck';
import { Camera, Trash2, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Muted, Row, Stack } from '@/ui/layout';
import { isWaiting, type CardFace } from '@/working-copy/model/card';
import { fillDown } from '@/working-copy/model/commands';
import { cardOf, type WorkingCopy } from '@/working-copy/model/working-copy';
import { useEditor } from '../open-deck/editor-context';
import { addPictures } from './add-pictures';
import { EmojiPicker } from './emoji-picker';
import { PictureNotesForm } from './picture-notes-form';
import { texts } from './texts';
import { Webcam } from './webcam';
import { cardWordsOf, wishFor } from './wish';

interface PictureDialogProps {
  id: string;
  side: Side;
  onClose: () => void;
}

function hasSamePicture(a: CardFace, b: CardFace): boolean {
  return isSameFace(a, { ...a, picture: b.picture, pictureNotes: b.pictureNotes });
}

export function PictureDialog({ id, side, onClose }: PictureDialogProps): ReactNode {
  const { session } = useEditor();
  const [isFilming, setFilming] = useState(false);
  const [shown, setShown] = useState(session.copy);
  const card = cardOf(shown, id);
  // A picture gets another ID as its upload ends, which is no colleague's change.
  if (isWaiting(card[side]) && shown !== session.copy) setShown(session.copy);
  const { picture, pictureNotes } = card[side];
  const url = picture?.url;
  // A phone has a better camera app than any page, and a page gets a webcam only over HTTPS.
  const hasWebcam = isSecureContext && matchMedia('(pointer: fine)').matches;

  /** A change to a picture that a colleague has changed meanwhile starts from the one shown, and so conflicts. */
  const seen = (): WorkingCopy =>
    isWaiting(card[side]) || hasSamePicture(card[side], cardOf(session.copy, id)[side])
      ? session.copy
      : shown;
  const change = (patch: Partial<CardFace>, copy = seen()): void => {
    session.change(fillDown(copy, id, [{ [side]: patch }]));
    onClose();
  };
  const upload = (files: Iterable<File> | null): void => {
    addPictures(session, [...(files ?? [])], id, side, { seen: seen() });
    onClose();
  };

  if (isFilming) {
    return (
      <Dialog title={texts.takePhoto()} size="wide" onClose={onClose}>
        <Webcam onPhoto={(photo) => upload([photo])} onCancel={() => setFilming(false)} />
      </Dialog>
    );
  }
  return (
    <Dialog title={texts.pictureFor({ side })} size="wide" onClose={onClose}>
      {url && (
        <PictureNotesForm
          url={url}
          notes={pictureNotes}
          onSave={(notes) => change({ pictureNotes: notes })}
        />
      )}
      <Stack gap={2}>
        <Row>
          <FileTrigger acceptedFileTypes={['image/*', '.heic']} allowsMultiple onSelect={upload}>
            <Button icon={<Upload />}>{texts.chooseFile()}</Button>
          </FileTrigger>
          {hasWebcam ? (
            <Button icon={<Camera />} onPress={() => setFilming(true)}>
              {texts.takePhoto()}
            </Button>
          ) : (
            <FileTrigger
              acceptedFileTypes={['image/*']}
              defaultCamera="environment"
              onSelect={upload}
            >
              <Button icon={<Camera />}>{texts.takePhoto()}</Button>
            </FileTrigger>
          )}
          {picture && (
            <Button variant="danger" icon={<Trash2 />} onPress={() => change({ picture: null })}>
              {texts.removePicture()}
            </Button>
          )}
        </Row>
        <Muted>{texts.pasteOrDrop()}</Muted>
      </Stack>
      <EmojiPicker
        autoFocus={!url}
        wish={wishFor(session.copy, side)}
        card={cardWordsOf(card)}
        onPick={(emoji) => {
          const runs = trimRuns(runsOf(cardOf(session.copy, id)[side]));
          change(wordsOf(trimRuns([...runs, textRun(` ${emoji}`)])), session.copy);
        }}
      />
    </Dialog>
  );
}
