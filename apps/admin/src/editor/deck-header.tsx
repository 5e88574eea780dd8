import { History, ListPlus, Printer } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { ExportMenu } from '@/import/export-menu';
import { DeckMenu } from '@/library/deck-menu';
import { libraryPath } from '@/library/library-view';
import { PractiseMenu, ShareMenu } from '@/links/deck-menus';
import { Button } from '@/ui/button';
import { Muted, Row } from '@/ui/layout';
import { MenuItem } from '@/ui/menu';
import { BackLink } from '@/ui/page';
import type { About } from './about-deck';
import { DeckTags } from './deck-tags';
import { DeckTitle } from './deck-title';
import styles from './editor.module.css';
import { HistoryDialog } from './history/history-dialog';
import { useEditor, useSessionState, useSetting } from './open-deck/editor-context';
import { Presence } from './presence';
import { texts } from './texts';

export function DeckHeader({ about }: { about: About }): ReactNode {
  const { deckId, canEdit } = useEditor();
  const router = useRouter();
  const cardCount = useSessionState(({ copy }) => copy.order.length);
  const title = useSetting('title');
  const [isHistoryOpen, setHistoryOpen] = useState(false);
  const collection = about?.collection;

  const leaveFor = (path: string): void => router.push(`${path}?deck=${deckId}`);

  return (
    <div className={styles.header}>
      <div className={styles.above}>
        <BackLink
          href={libraryPath({ collection: collection?.id })}
          label={collection?.title ?? texts.library()}
        />
        <Presence />
      </div>
      <div className={styles.names}>
        <DeckTitle />
        <Row>
          <Muted>
            {about?.credit
              ? texts.cardsCopiedFrom({ count: cardCount, source: about.credit })
              : texts.cards({ count: cardCount })}
          </Muted>
          <DeckTags />
        </Row>
      </div>
      <Row gap={1} className={styles.actions}>
        {about && (
          <>
            {about.viewerCanManage && <ShareMenu deck={{ ...about, title }} />}
            <PractiseMenu deckId={deckId} isDisabled={cardCount === 0} />
            <ExportMenu deckId={deckId} />
            <DeckMenu deck={{ ...about, title }} onDeleted={() => router.push('/')}>
              {canEdit && (
                <MenuItem icon={<ListPlus />} onAction={() => leaveFor('/new/')}>
                  {texts.addFromList()}
                </MenuItem>
              )}
              {canEdit && (
                <MenuItem icon={<History />} onAction={() => setHistoryOpen(true)}>
                  {texts.history()}
                </MenuItem>
              )}
            </DeckMenu>
            <Button
              variant="primary"
              icon={<Printer />}
              isDisabled={cardCount === 0}
              onPress={() => leaveFor('/print/')}
            >
              {texts.print()}
            </Button>
          </>
        )}
      </Row>
      {isHistoryOpen && <HistoryDialog onClose={() => setHistoryOpen(false)} />}
    </div>
  );
}
