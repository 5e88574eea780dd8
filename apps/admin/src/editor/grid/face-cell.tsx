import type { Side, Words } from '@deckwright/deck';
import { ImagePlus, ImageUp } from 'lucide-react';
import { useState, type HTMLAttributes, type ReactNode } from 'react';
import { thumbnailUrl } from '@/ui/face-view';
import { GrowingText } from '@/ui/growing-text';
import type { CardFace } from '@/working-copy/model/card';
import { withField, type Field } from '@/working-copy/model/cells';
import { fillDown } from '@/working-copy/model/commands';
import { useSetting, useEditor } from '../open-deck/editor-context';
import { RichField } from '../rich/rich-field';
import { fieldName } from './cursor';
import styles from './grid.module.css';
import { texts } from './texts';

interface FaceCellProps {
  id: string;
  side: Side;
  face: CardFace;
  /** The card's place in the deck, or "new" in the spare row. */
  number: string;
  isSpare: boolean;
  selectedPart?: Field['part'];
  showsHints: boolean;
  tabStop: string | null;
  notesId?: string;
}

export function FaceCell({
  id,
  side,
  face,
  number,
  isSpare,
  selectedPart,
  showsHints,
  tabStop,
  notesId,
}: FaceCellProps): ReactNode {
  const { session, canEdit } = useEditor();
  const language = useSetting(`${side}Language`);
  const [isUnderFile, setUnderFile] = useState(false);
  const place = { side, number };
  const description = face.pictureNotes?.description;

  const write = (part: Field['part'], words: Words, isTyping: boolean): void => {
    const change = fillDown(session.copy, id, [withField({}, { side, part }, words)]);
    session.change(change, isTyping ? `${id} ${side} ${part}` : undefined);
  };
  const fieldProps = (
    part: Field['part'],
  ): HTMLAttributes<HTMLElement> & { 'data-field': string } => ({
    'aria-describedby': notesId,
    'data-field': fieldName({ side, part }),
    tabIndex: tabStop === fieldName({ side, part }) ? 0 : -1,
    className: styles[part],
    lang: language ?? undefined,
    autoCapitalize: 'none',
    autoCorrect: 'off',
    spellCheck: false,
    onCompositionStart: () => session.setComposing(true),
    onCompositionEnd: () => session.setComposing(false),
    onBlur: () => session.setComposing(false),
  });

  return (
    <div
      role="gridcell"
      aria-selected={selectedPart && true}
      data-field={side}
      data-selected={selectedPart}
      data-under-file={isUnderFile}
      className={styles.face}
      onDragOver={({ dataTransfer }) =>
        setUnderFile(canEdit && dataTransfer.types.includes('Files'))
      }
      onDragLeave={() => setUnderFile(false)}
      onDrop={() => setUnderFile(false)}
    >
      {face.picture && (
        <button type="button" tabIndex={-1} disabled={!canEdit} className={styles.picture}>
          {face.picture.url ? (
            <img
              src={thumbnailUrl({ url: face.picture.url })}
              alt={
                description
                  ? texts.describedPictureOn({ ...place, description })
                  : texts.pictureOn(place)
              }
              draggable={false}
            />
          ) : (
            <ImageUp role="img" aria-label={texts.pictureOnItsWay(place)} />
          )}
        </button>
      )}
      <div className={styles.fields}>
        <RichField
          {...fieldProps('text')}
          aria-label={texts.textOf(place)}
          aria-placeholder={isSpare ? texts.newSide({ side }) : undefined}
          isReadOnly={!canEdit}
          hasCursor={tabStop === fieldName({ side, part: 'text' })}
          words={face}
          onEdit={(words, isTyping) => write('text', words, isTyping)}
        />
        {showsHints && (
          <GrowingText
            {...fieldProps('hint')}
            aria-label={texts.hintOf(place)}
            placeholder={canEdit ? texts.hint() : ''}
            readOnly={!canEdit}
            value={face.hint}
            onChange={({ target }) => write('hint', { text: target.value }, true)}
          />
        )}
      </div>
      {canEdit && !face.picture && (
        <button
          type="button"
          tabIndex={-1}
          aria-label={texts.addPictureTo(place)}
          className={styles.addPicture}
        >
          <ImagePlus />
        </button>
      )}
    </div>
  );
}
