import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiMutation, useApiQuery } from '@/api/hooks';
import { Button } from '@/ui/button';
import { Dialog, DialogActions } from '@/ui/dialog';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { ItemList } from '@/ui/section';
import { LoadingOrError } from '@/ui/states';
import { useViewer } from '@/viewer/viewer';
import { EndLinkButton, LinkItem } from './link-item';
import { CreateLink, DeckLinks } from './operations';
import { OwnLink } from './own-link';
import { texts } from './texts';

function Links({ deckId }: { deckId: string }): ReactNode {
  const viewer = useViewer();
  const { data, error, refetch, isFetching } = useApiQuery(DeckLinks, { id: deckId });
  const create = useApiMutation(CreateLink);
  if (!data?.deck) return <LoadingOrError error={error} onRetry={refetch} />;

  const { links, collection, viewerCanAdminister } = data.deck;
  const own = links?.filter(({ creator }) => creator?.id === viewer.id) ?? [];
  const others = links?.filter((link) => !own.includes(link)) ?? [];
  const isOff = collection?.school.allowsLinks === false;
  return (
    <>
      {isOff ? (
        <Notice tone="warning">{texts.turnedOff()}</Notice>
      ) : (
        <Muted>{texts.aboutLinks()}</Muted>
      )}
      <div>
        {own.map((link) => (
          <OwnLink key={link.id} {...{ link, deckId }} />
        ))}
      </div>
      {others.length > 0 && <h3>{texts.otherLinks()}</h3>}
      <ItemList>
        {others.map((link) => (
          <LinkItem key={link.id} link={link}>
            {viewerCanAdminister && <EndLinkButton link={link} />}
          </LinkItem>
        ))}
      </ItemList>
      {create.error && <Notice tone="error">{create.error.message}</Notice>}
      {!isOff && (
        <DialogActions>
          <Button
            variant={own.length > 0 ? 'quiet' : 'primary'}
            icon={<Link2 />}
            isPending={create.isPending || (create.isSuccess && isFetching)}
            onPress={() => create.mutate({ deckId })}
          >
            {own.length > 0 ? texts.makeAnother() : texts.makeLink()}
          </Button>
        </DialogActions>
      )}
    </>
  );
}

export function LinksDialog({ deckId, onClose }: { deckId: string; onClose(): void }): ReactNode {
  return (
    <Dialog title={texts.shareWithPupils()} size="wide" onClose={onClose}>
      <Links deckId={deckId} />
    </Dialog>
  );
}
