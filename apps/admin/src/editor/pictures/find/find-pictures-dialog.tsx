import { isBlank, SIDES, type Side } from '@deckwright/deck';
import { useQuery } from '@tanstack/react-query';
import { Images } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { languageName } from '@/language/language-names';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Notice } from '@/ui/notice';
import { Segmented } from '@/ui/segmented';
import { EmptyState, ErrorState, Loading } from '@/ui/states';
import type { Card } from '@/working-copy/model/card';
import { useEditor } from '../../open-deck/editor-context';
import { cardWordsOf, wishFor, type Wish } from '../wish';
import { proposePictures } from './found-pictures';
import { cardsNeedingPictures } from './illustrate';
import { MissingPictograms } from './missing-pictograms';
import { ProposalGrid, type Choices } from './proposal-grid';
import { texts } from './texts';

/** More than anyone checks at one go. */
const CARDS_AT_ONCE = 150;

/** With the meaning, so that the word can still be asked for; but a side without words comes first. */
function usualSide(cards: Card[]): Side {
  return cards.every(({ front }) => isBlank(front.text)) ? 'front' : 'back';
}

function nameOfSide(side: Side, wish: Wish): string {
  const { frontLanguage, backLanguage } = wish;
  const language =
    frontLanguage && backLanguage && frontLanguage !== backLanguage && wish[`${side}Language`];
  return language ? languageName(language) : texts.side({ side });
}

export function FindPicturesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { session } = useEditor();
  const [copy] = useState(session.copy);
  const [all] = useState(() => cardsNeedingPictures(copy));
  const [side, setSide] = useState(() => usualSide(all));
  const [start, setStart] = useState(0);
  const [done, report] = useState(0);
  const [choices, setChoices] = useState<Choices>({});

  const cards = all.slice(start, start + CARDS_AT_ONCE);
  const [wish, words] = [wishFor(copy, side), cards.map(cardWordsOf)];
  const { data, error, refetch } = useQuery({
    queryKey: ['picture proposals', wish, words],
    queryFn: ({ signal }) => proposePictures(wish, words, { signal, report }),
    // Proposals must not change while they are being checked.
    staleTime: 'static',
    gcTime: 0,
  });
  const end = start + cards.length;
  const next = end < all.length ? () => setStart(end) : undefined;

  if (all.length === 0) {
    return (
      <Dialog title={texts.findPictures()} onClose={onClose}>
        <EmptyState icon={<Images />} title={texts.nothingToDo()}>
          {texts.nothingToDoHelp()}
        </EmptyState>
      </Dialog>
    );
  }
  return (
    <Dialog title={texts.findPictures()} size="wide" isSticky onClose={onClose}>
      <Segmented
        label={texts.putOn()}
        options={SIDES.map((value) => ({ value, label: nameOfSide(value, wish) }))}
        value={side}
        onChange={setSide}
      />
      {all.length > CARDS_AT_ONCE && (
        <Notice action={next && <Button onPress={next}>{texts.nextCards()}</Button>}>
          {texts.showingPart({ first: start + 1, last: end, count: all.length })}
        </Notice>
      )}
      {data?.lacksPictograms && <MissingPictograms retry={refetch} />}
      {!data && error && <ErrorState error={error} onRetry={refetch} />}
      {!data && !error && <Loading label={texts.looking({ done, count: cards.length })} />}
      {data && (
        <ProposalGrid
          {...{ cards, side, wish, choices }}
          proposals={data.pictures}
          onChoose={(changed) => setChoices((former) => ({ ...former, ...changed }))}
          onDone={next ?? onClose}
          onCancel={onClose}
        />
      )}
    </Dialog>
  );
}
