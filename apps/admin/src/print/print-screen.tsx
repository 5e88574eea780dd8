'use client';

import { Plus } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { memo, type ReactNode } from 'react';
import { useApiQuery } from '@/api/hooks';
import { meansNoDeck, MissingDeck } from '@/library/missing-deck';
import { LinkButton } from '@/ui/button';
import { Page } from '@/ui/page';
import { EmptyState, ErrorState, Loading } from '@/ui/states';
import { ChoicesProvider } from './choices/choices-provider';
import { deckOf } from './choices/deck';
import { startOf } from './choices/game-form';
import { readDeckIds } from './choices/link';
import { EquipmentQuery } from './choices/queries';
import { formsFor } from './games/games';
import { PrintDesk } from './print-desk';
import { texts } from './texts';
import { UnsentNotice } from './unsent-notice';
import { useSavedDecks } from './use-saved-decks';

export function PrintScreen(): ReactNode {
  const query = useSearchParams();
  return <Decks idList={readDeckIds(query)?.join()} eachDeck={query.has('each')} />;
}

interface DecksProps {
  /** Joined with commas. Number bingo has none. */
  idList?: string;
  eachDeck: boolean;
}

/** Every choice rewrites the address, which must not draw the whole screen a second time. */
const Decks = memo(function Decks({ idList, eachDeck }: DecksProps): ReactNode {
  const ids = idList?.split(',') ?? null;
  const hasDeck = ids !== null;
  const forms = formsFor(hasDeck);
  const games = forms.map((form) => startOf(form, { hasDeck, cardCount: 0, pupils: null }));
  const equipment = useApiQuery(EquipmentQuery, { games });
  const decks = useSavedDecks(ids);
  const { source = null, unsentId } = decks.data ?? {};
  const deck = source && deckOf(source, eachDeck);

  if (meansNoDeck(decks.error)) return <MissingDeck />;
  if (!equipment.data || (hasDeck && !deck)) {
    const failed = [equipment, decks].find((query) => query.error);
    if (!failed?.error) return <Loading />;
    return <ErrorState error={failed.error} level={1} onRetry={failed.refetch} />;
  }
  if (deck?.cardCount === 0 && unsentId)
    return (
      <Page title={deck.title}>
        <UnsentNotice deckId={unsentId} />
      </Page>
    );
  if (deck?.cardCount === 0) {
    const editable = deck.only?.viewerCanEdit && deck.only;
    return (
      <EmptyState
        icon={<Plus />}
        title={texts.emptyTitle()}
        level={1}
        action={
          <>
            <LinkButton variant="primary" href={editable ? `/deck/?id=${editable.id}` : '/'}>
              {editable ? texts.addCards() : texts.toLibrary()}
            </LinkButton>
            <LinkButton href="/print/">{texts.printNumberBingo()}</LinkButton>
          </>
        }
      >
        {texts.empty({ title: deck.title })}
      </EmptyState>
    );
  }
  return (
    <ChoicesProvider key={idList} deck={deck} equipment={equipment.data} forms={forms}>
      <PrintDesk unsentId={unsentId} />
    </ChoicesProvider>
  );
});
