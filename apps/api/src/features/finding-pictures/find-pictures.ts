import { Refusal, type Side } from '@deckwright/deck';
import type { Context } from '../../platform/context/context';
import { Arasaac } from './arasaac';
import { deckPictureFor, deckPicturesLike, foundInDeck, loadDeckPictures } from './deck-pictures';
import { drawingsIn } from './drawing-names';
import { foundDrawing, nameOfDrawing } from './drawings';
import type { CardWordsInput, Emoji, FoundPictures, PictureWishInput } from './found-types';
import { drawingFor, drawingsLike, searchDrawings } from './match-drawings';
import { say } from './messages';
import { pictogramFor, pictogramsLike } from './pictograms';
import { languageOf, type Subject, subjectsOf } from './subjects';
import { sayingOf } from './terms';

export const MOST_CARDS = 25;
const MOST_CHARACTERS_IN_SEARCH = 100;
const MOST_OF_A_SOURCE = 24;
const MOST_EMOJI = 120;

const sideOf = ({ isForFront }: PictureWishInput): Side => (isForFront ? 'front' : 'back');

function subjectsFor(
  { locale }: Context,
  wish: PictureWishInput,
  cards: CardWordsInput[],
): Subject[] {
  return subjectsOf({ ...wish, cards, side: sideOf(wish) }, locale);
}

const wordsOf = (subject: Subject): string => subject[0]?.terms[0]?.exact ?? '';

/** The side's, the other side's, and then the reader's. */
function languagesOf(
  { locale }: Context,
  wish: PictureWishInput,
  subject: Subject,
): (string | null)[] {
  const given = [wish.frontLanguage, wish.backLanguage].map(languageOf);
  const [own = null, other = null] = wish.isForFront ? given : given.toReversed();
  return [own, ...subject.map(({ language }) => language), other, languageOf(locale)];
}

/** For each card, a picture from the viewer's decks, or else a drawing, or else a pictogram. */
export async function proposePictures(
  context: Context,
  wish: PictureWishInput,
  cards: CardWordsInput[],
): Promise<FoundPictures> {
  if (cards.length > MOST_CARDS)
    throw new Refusal('LIMIT_EXCEEDED', say.tooManyCards({ most: MOST_CARDS }));
  const subjects = subjectsFor(context, wish, cards);
  const held = await loadDeckPictures(context, subjects);
  const arasaac = wish.mayAskArasaac ? Arasaac.for(context) : null;
  const pictures = await Promise.all(
    subjects.map((subject) => {
      const inDeck = deckPictureFor(subject, held);
      if (inDeck) return foundInDeck(context, inDeck, wordsOf(subject));
      const emoji = drawingFor(subject);
      if (emoji) return foundDrawing(emoji, languagesOf(context, wish, subject));
      return arasaac && pictogramFor(arasaac, subject);
    }),
  );
  return { pictures, arasaac: arasaac?.outcome ?? 'NOT_ASKED' };
}

/** What to look for: the words typed, if any, or else the card's own. */
function lookFor(
  context: Context,
  wish: PictureWishInput,
  card: CardWordsInput,
  search: string,
): { subject: Subject; languages: (string | null)[]; drawings: string[] } {
  if (search.length > MOST_CHARACTERS_IN_SEARCH)
    throw new Refusal('LIMIT_EXCEEDED', say.searchTooLong({ most: MOST_CHARACTERS_IN_SEARCH }));
  const [subject = []] = subjectsFor(context, wish, [card]);
  const languages = languagesOf(context, wish, subject);
  if (!search.trim()) return { subject, languages, drawings: drawingsLike(subject) };
  const typed = [...new Set(languages)].flatMap((language) =>
    language ? sayingOf(search, language) : [],
  );
  return { subject: typed, languages, drawings: searchDrawings(search, [...languages, 'en']) };
}

export async function searchPictures(
  context: Context,
  wish: PictureWishInput,
  card: CardWordsInput,
  search: string,
): Promise<FoundPictures> {
  const { subject, languages, drawings } = lookFor(context, wish, card, search);
  const held = deckPicturesLike(subject, await loadDeckPictures(context, [subject]));
  const inDecks = await Promise.all(
    held
      .slice(0, MOST_OF_A_SOURCE)
      .map((picture) => foundInDeck(context, picture, wordsOf(subject))),
  );
  const arasaac = wish.mayAskArasaac ? Arasaac.for(context) : null;
  const pictures = [
    ...inDecks.filter((picture) => picture !== null),
    ...drawings.slice(0, MOST_OF_A_SOURCE).map((emoji) => foundDrawing(emoji, languages)),
    ...(arasaac ? await pictogramsLike(arasaac, subject) : []),
  ];
  return { pictures, arasaac: arasaac?.outcome ?? 'NOT_ASKED' };
}

const named = ({ locale }: Context, text: string): Emoji => ({
  text,
  name: nameOfDrawing(text, [languageOf(locale)]),
});

export function searchEmoji(
  context: Context,
  wish: PictureWishInput,
  card: CardWordsInput,
  search: string,
): Emoji[] {
  return lookFor(context, wish, card, search)
    .drawings.slice(0, MOST_EMOJI)
    .map((text) => named(context, text));
}

export function emojiInGroup(context: Context, group: number): Emoji[] {
  return [...drawingsIn('en').values()]
    .filter((drawing) => drawing.group === group)
    .map(({ emoji }) => named(context, emoji));
}
