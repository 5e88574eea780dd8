import type { Face, Side } from '@deckwright/deck';
import type { ReactNode } from 'react';
import { languageOf, useDeck } from '../deck-context';
import { FittedFace } from './fitted-face';

/** A face of the deck that is being practised. */
export function LargeFace({ face, side }: { face: Face; side: Side }): ReactNode {
  const deck = useDeck();
  const pictureUrl = face.picture ? deck.pictureUrl(face.picture.id) : undefined;
  return <FittedFace {...{ face, pictureUrl }} language={languageOf(deck, side)} />;
}
