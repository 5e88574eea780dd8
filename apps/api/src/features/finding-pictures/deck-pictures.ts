import { otherSide, SIDES, toSearchText } from '@deckwright/deck';
import type { Context } from '../../platform/context/context';
import { findIllustratedCards, type IllustratedCard } from '../cards/find-illustrated-cards';
import { loadPicture } from '../uploads/picture-type';
import type { FoundPicture } from './found-types';
import { languageOf, type Subject, subjectOf } from './subjects';
import { type Saying, sayingOf, termOf } from './terms';

/** A picture on a card, and what that card says it shows. */
export interface DeckPicture {
  pictureId: string;
  subject: Subject;
  deckTitle: string;
  notes: FoundPicture['notes'];
}

function picturesOn(card: IllustratedCard): DeckPicture[] {
  return SIDES.flatMap((side) => {
    const { pictureId, pictureNotes } = card[side];
    if (pictureId === null) return [];
    const [own, other] = [side, otherSide(side)].map((which) =>
      sayingOf(card[which].text, languageOf(card.deck[`${which}Language`])),
    ) as [Saying, Saying];
    // With a picture on each side, each shows its own words.
    const subject = card[otherSide(side)].pictureId === null ? subjectOf(own, other) : [own];
    const notes = { description: '', credit: '', ...pictureNotes };
    return { pictureId, subject, deckTitle: card.deck.title, notes };
  });
}

/** From decks that the viewer sees, the last changed first. They may or may not fit. */
export async function loadDeckPictures(
  context: Context,
  subjects: Subject[],
): Promise<DeckPicture[]> {
  const texts = subjects
    .flat()
    .flatMap(({ terms }) => terms.map(({ exact }) => toSearchText(exact)));
  return (await findIllustratedCards(context, texts)).flatMap(picturesOn);
}

const mayBeOneLanguage = (a: Saying, b: Saying): boolean =>
  a.language === null || b.language === null || a.language === b.language;

/** A side without a language still has its article, which the other's language takes off. */
function shareATerm(a: Saying, b: Saying): boolean {
  if (!mayBeOneLanguage(a, b)) return false;
  const [own, theirs] = [a, b].map(({ language, terms }) =>
    terms.map(({ exact }) => (language ? exact : termOf(exact, a.language ?? b.language).exact)),
  ) as [string[], string[]];
  return own.some((term) => theirs.includes(term));
}

const agree = (a: Saying, b: Saying): boolean =>
  shareATerm(a, b) &&
  (a.clues.length === 0 || b.clues.length === 0 || a.clues.some((clue) => b.clues.includes(clue)));

/** The sides that agree. None where two others could be compared and differ: bat, batte and bat, chauve-souris. */
function sidesAgreeing(wanted: Subject, held: Subject): number {
  const ownOthers = wanted.filter((own) => !held.some((theirs) => agree(own, theirs)));
  const theirOthers = held.filter((theirs) => !wanted.some((own) => agree(own, theirs)));
  const differ = ownOthers.some((own) =>
    theirOthers.some((theirs) => mayBeOneLanguage(own, theirs)),
  );
  return differ ? 0 : wanted.length - ownOthers.length;
}

export function deckPictureFor(subject: Subject, held: DeckPicture[]): DeckPicture | undefined {
  return held
    .filter((picture) => sidesAgreeing(subject, picture.subject) > 0)
    .sort((a, b) => sidesAgreeing(subject, b.subject) - sidesAgreeing(subject, a.subject))[0];
}

/** Each picture once, of those whose card has the same words on some side. */
export function deckPicturesLike(subject: Subject, held: DeckPicture[]): DeckPicture[] {
  return held
    .filter((picture) =>
      picture.subject.some((theirs) => subject.some((own) => shareATerm(own, theirs))),
    )
    .filter(
      ({ pictureId }, index, all) =>
        all.findIndex((other) => other.pictureId === pictureId) === index,
    );
}

export async function foundInDeck(
  context: Context,
  { pictureId, deckTitle, notes }: DeckPicture,
  words: string,
): Promise<FoundPicture | null> {
  const picture = await loadPicture(context, pictureId);
  return (
    picture && {
      ...{ picture, deckTitle },
      key: `deck:${pictureId}`,
      source: 'DECK',
      previewUrl: `${picture.url}?size=thumbnail`,
      notes: { ...notes, description: notes.description || words },
    }
  );
}
