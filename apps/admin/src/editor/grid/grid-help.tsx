import type { Side } from '@deckwright/deck';
import { ListPlus } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { LinkButton } from '@/ui/button';
import { Disclosure } from '@/ui/disclosure';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { useEditor } from '../open-deck/editor-context';
import styles from './grid-help.module.css';
import { texts } from './texts';

const shortcuts = [
  [texts.moveKeys, texts.moveMeaning],
  [texts.editKeys, texts.editMeaning],
  [texts.newLineKeys, texts.newLineMeaning],
  [texts.pasteKeys, texts.pasteMeaning],
  [texts.pictureKeys, texts.pictureMeaning],
  [texts.insertKeys, texts.insertCard],
  [texts.styleKeys, texts.styleMeaning],
  [texts.shiftKeys, texts.shiftMeaning],
  [texts.formulaKeys, texts.formulaMeaning],
  [texts.readingKeys, texts.readingMeaning],
  [texts.clearKeys, texts.clearMeaning],
  [texts.barKeys, texts.barMeaning],
  [texts.cellKeys, texts.cellMeaning],
  [texts.selectKeys, texts.selectMeaning],
  [texts.nudgeKeys, texts.nudgeMeaning],
  [texts.undoKeys, texts.undoMeaning],
  [texts.stopKeys, texts.stopMeaning],
  [texts.leaveKeys, texts.leaveMeaning],
  [texts.macKeys, texts.macMeaning],
] as const;

export function GridHelp({ isEmpty, headings }: { isEmpty: boolean; headings?: Side }): ReactNode {
  const { deckId } = useEditor();
  return (
    <div className={styles.help}>
      {isEmpty && (
        <Notice
          action={
            <LinkButton size="small" icon={<ListPlus />} href={`/new/?deck=${deckId}`}>
              {texts.addList()}
            </LinkButton>
          }
        >
          {texts.firstCard()}
        </Notice>
      )}
      {headings && <Muted>{texts.suitsSorting({ side: headings })}</Muted>}
      <div className={styles.keys}>
        <Disclosure title={texts.keyboardShortcuts()}>
          <dl>
            {shortcuts.map(([keys, meaning]) => (
              <Fragment key={keys()}>
                <dt>{keys()}</dt>
                <dd>{meaning()}</dd>
              </Fragment>
            ))}
          </dl>
        </Disclosure>
      </div>
    </div>
  );
}
