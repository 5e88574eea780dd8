import { randomUUID } from 'node:crypto';
import { deckLimits, type Message, type Wording } from '@deckwright/deck';
import type { Context } from '../../platform/context/context';
import { withRoomFor } from '../../platform/context/memory-room';
import { mayWithDeck, requireDeck } from '../access/deck-policy';
import { loadCards } from '../cards/load-cards';
import { detailsOf } from '../decks/deck-details';
import type { Deck } from '../decks/deck-type';
import { createDeck } from './create-deck';
import { idInCopy } from './id-in-copy';
import { say } from './messages';

async function creditFor({ db }: Context, id: string): Promise<Message> {
  const { title, author, collection } = await db.deck.findUniqueOrThrow({
    where: { id },
    select: { title: true, author: true, collection: { select: { school: true } } },
  });
  const school = collection?.school.name;
  if (author && school) return say.creditToAuthorAndSchool({ title, author: author.name, school });
  const maker = author?.name ?? school;
  return maker ? say.creditToMaker({ title, maker }) : say.credit({ title });
}

function titleOfCopy(title: string, word: Wording): string {
  const room = deckLimits.charactersInTitle - word(say.copyTitle({ title: '' })).length;
  return word(say.copyTitle({ title: title.slice(0, room).toWellFormed() }));
}

/** The title and the credit are the deck's own text from then on, in the language of whoever copies. */
export async function duplicateDeck(
  context: Context,
  id: string,
  collectionId: string | null,
): Promise<Deck> {
  const { viewer, word } = context;
  const source = await requireDeck(context, 'view', id);
  const isOwn = source.authorId === viewer.id && mayWithDeck(viewer, 'manage', source);
  const besideSource = collectionId === source.collectionId;
  const copy = {
    ...detailsOf(source),
    title: besideSource ? titleOfCopy(source.title, word) : source.title,
    credit: (isOwn && source.credit) || word(await creditFor(context, id)),
    collectionId,
  };
  const origin = { sourceId: id, sourceVersion: source.version, salt: randomUUID() };
  return withRoomFor(context, source.textBytes, async () => {
    const cards = await loadCards(context, source);
    const cardIds = cards.map((card) => idInCopy(origin.salt, card.id));
    return createDeck(context, { ...copy, cards, follows: { origin, cardIds } });
  });
}
