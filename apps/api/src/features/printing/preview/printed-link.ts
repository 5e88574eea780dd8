import { Refusal } from '@deckwright/deck';
import { describeGame, type GameInput } from '@deckwright/games';
import type { Context } from '../../../platform/context/context';
import type { DeckOwnership } from '../../access/deck-policy';
import { linkAddress } from '../../access/link-address';
import { LINK_IS_OPEN, mayLink } from '../../access/link-policy';
import { say } from '../messages';

const OPEN_LINK = `
  SELECT link.token, deck."authorId", deck."collectionId"
  FROM "DeckLink" link JOIN "Deck" deck ON deck.id = link."deckId"
  WHERE link.id = $1 AND deck.id = $2 AND ${LINK_IS_OPEN}`;

/** What a print's QR code holds. Whatever is wrong with the link, the answer is the same. */
export async function addressToPrint(
  context: Context,
  { deckId, game }: { deckId?: string | null; game: GameInput },
  linkId: string | undefined,
): Promise<string | null> {
  if (linkId === undefined || !describeGame(game, context.word).takesLink) return null;
  const { rows } = await context.pool.query<DeckOwnership & { token: string }>(OPEN_LINK, [
    linkId,
    deckId ?? null,
  ]);
  const [link] = rows;
  if (link && mayLink(context.viewer, link)) return linkAddress(context, link.token);
  throw new Refusal('BAD_USER_INPUT', say.linkNotOpen(), {
    fixes: [{ label: say.leaveCodeOff(), input: { print: { linkId: null } } }],
  });
}
