import type { ReactNode } from 'react';
import { useApiMutation, useApiQuery } from '@/api/hooks';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { isOwnComputer } from '@/ui/own-computer';
import { Select } from '@/ui/select';
import { Switch } from '@/ui/switch';
import { useViewer } from '@/viewer/viewer';
import { describeLink } from './link-item';
import { CreateLink, DeckLinks } from './operations';
import { texts } from './texts';

interface PrintedLinkProps {
  deckId: string;
  linkId: string | null | undefined;
  onChange(linkId: string | null): void;
}

/** Chooses the link whose QR code prints, and makes one for a deck that has none. */
export function PrintedLink({ deckId, linkId, onChange }: PrintedLinkProps): ReactNode {
  const viewer = useViewer();
  const { data } = useApiQuery(DeckLinks, { id: deckId });
  const create = useApiMutation(CreateLink);
  const links = data?.deck?.links;
  if (!links || data.deck?.collection?.school.allowsLinks === false) return null;

  const chosen = links.find(({ id }) => id === linkId);
  function choose(isWanted: boolean): void {
    const link = links?.find(({ creator }) => creator?.id === viewer.id) ?? links?.[0];
    if (!isWanted) onChange(null);
    else if (link) onChange(link.id);
    else
      create.mutate({ deckId }, { onSuccess: ({ deckLinkCreate }) => onChange(deckLinkCreate.id) });
  }
  return (
    <Stack gap={2}>
      <Switch
        label={texts.printCode()}
        description={links.length > 0 ? texts.aboutPrintedCode() : texts.aboutFirstCode()}
        isSelected={!!linkId || create.isPending}
        onChange={choose}
      />
      {chosen && (links.length > 1 || chosen.expiresAt) && (
        <Select
          label={texts.link()}
          options={links.map((link) => ({ value: link.id, label: describeLink(link) }))}
          value={chosen.id}
          onChange={onChange}
        />
      )}
      {chosen && isOwnComputer(chosen.url) && (
        <Notice tone="warning">{texts.ownComputerOnly()}</Notice>
      )}
      {create.error && <Notice tone="error">{create.error.message}</Notice>}
    </Stack>
  );
}
