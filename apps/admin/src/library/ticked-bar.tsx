import {
  ArchiveRestore,
  Dices,
  Download,
  FolderInput,
  Printer,
  Tag,
  Trash2,
  X,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { Button, LinkButton } from '@/ui/button';
import { downloadFile } from '@/ui/download';
import { WorkButton } from '@/ui/work-button';
import { saveAll } from '@/working-copy/sync/unsaved-work';
import type { Listed } from './deck-tile';
import { MoveDialog, useDestinations } from './move-dialog';
import { TagDialog } from './tag-dialog';
import { texts } from './texts';
import styles from './ticked-bar.module.css';
import { useDeckActions } from './use-deck-actions';

const ArchiveUrl = graphql(`
  query ArchiveUrl($deckIds: [ID!]!) {
    archiveUrl(deckIds: $deckIds)
  }
`);

async function exportDecks(decks: Listed[]): Promise<void> {
  await saveAll();
  downloadFile((await request(ArchiveUrl, { deckIds: decks.map(({ id }) => id) })).archiveUrl);
}

const quiet = { variant: 'quiet', size: 'small' } as const;

interface TickedBarProps {
  /** In the order shown. */
  decks: Listed[];
  onClear: () => void;
}

export function TickedBar({ decks, onClear }: TickedBarProps): ReactNode {
  const { undelete } = useDeckActions();
  const count = decks.length;
  const unchangeable = decks.filter(({ viewerCanEdit }) => !viewerCanEdit).length;
  const unmovable = decks.filter((deck) => deck.viewerCanEdit && !deck.viewerCanManage).length;
  return (
    <section aria-label={texts.tickedDecks()} className={styles.bar}>
      <div className={styles.count}>
        <Button {...quiet} aria-label={texts.untickAll()} icon={<X />} onPress={onClear} />
        <p role="status">{texts.ticked({ count })}</p>
      </div>
      {decks.some(({ deletedAt }) => deletedAt) ? (
        <WorkButton
          {...quiet}
          icon={<ArchiveRestore />}
          work={async () => (await undelete(decks)) && onClear()}
        >
          {texts.restore()}
        </WorkButton>
      ) : (
        <>
          <PrintLinks decks={decks} />
          <ChangeButtons decks={decks} onClear={onClear} />
        </>
      )}
      {unchangeable > 0 && (
        <p className={styles.note}>{texts.cannotChange({ count: unchangeable })}</p>
      )}
      {unmovable > 0 && <p className={styles.note}>{texts.cannotMove({ count: unmovable })}</p>}
    </section>
  );
}

function PrintLinks({ decks }: Pick<TickedBarProps, 'decks'>): ReactNode {
  const ids = decks.filter(({ cardCount }) => cardCount > 0).map(({ id }) => id);
  const path = `/print/?decks=${ids.join()}`;
  const link = { size: 'small', isDisabled: ids.length < 2 } as const;
  return (
    <>
      <LinkButton {...link} variant="primary" icon={<Dices />} href={path}>
        {texts.playAsOne()}
      </LinkButton>
      <LinkButton {...link} icon={<Printer />} href={`${path}&each`}>
        {texts.printEach()}
      </LinkButton>
    </>
  );
}

function ChangeButtons({ decks, onClear }: TickedBarProps): ReactNode {
  const { remove } = useDeckActions();
  const [asking, setAsking] = useState<'move' | 'tag' | null>(null);
  const editable = decks.filter(({ viewerCanEdit }) => viewerCanEdit);
  const managed = decks.filter(({ viewerCanManage }) => viewerCanManage);
  const destinations = useDestinations(managed);
  const dialog = { onDone: onClear, onClose: () => setAsking(null) };
  return (
    <>
      <Button
        {...quiet}
        icon={<FolderInput />}
        isDisabled={!destinations}
        onPress={() => setAsking('move')}
      >
        {texts.move()}
      </Button>
      <Button
        {...quiet}
        icon={<Tag />}
        isDisabled={editable.length === 0}
        onPress={() => setAsking('tag')}
      >
        {texts.tags()}
      </Button>
      <WorkButton {...quiet} icon={<Download />} work={() => exportDecks(decks)}>
        {texts.export()}
      </WorkButton>
      <WorkButton
        {...quiet}
        icon={<Trash2 />}
        isDisabled={managed.length === 0}
        work={async () => (await remove(managed)) && onClear()}
      >
        {texts.delete()}
      </WorkButton>
      {asking === 'move' && <MoveDialog decks={managed} {...dialog} />}
      {asking === 'tag' && <TagDialog decks={editable} {...dialog} />}
    </>
  );
}
