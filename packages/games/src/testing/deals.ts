import * as testing from '@deckwright/layout/testing';
import { dealGame, type DealInput, type GameDeal } from '../deal-game';
import { faceFinder, type FaceId } from '../dealing/face-list';
import { dealtCards } from '../dealt-cards';
import { rowsOf, type DealtFace, type Deck } from '../deck/deck';
import { gameNamed, type GameInput, type GameName } from '../printables';
import { english } from './wording';

export const deal = (deck: Deck | null, game: GameInput, rest: Partial<DealInput> = {}): GameDeal =>
  dealGame({ deck, game, seed: 'test', wording: english, ...rest });

/** Only bingo has an option with no default. */
export const withDefaults = (game: GameName, options: object = {}): GameInput => ({
  [game]: { ...(game === 'bingo' && { kind: 'WORDS' }), ...options },
});

export const textsOf = (dealt: GameDeal, part: 'cards' | 'key' = 'cards') =>
  dealtCards(dealt, part).map((card) => card.map((face) => face?.text ?? null));

export const refusalOf = (act: () => unknown) => testing.refusalOf(act, english);
export const rejectionOf = (work: Promise<unknown>) => testing.rejectionOf(work, english);

export type Spoil<Content> = (content: Content, faces: DealtFace[]) => unknown;
export type Spoiled<Content> = [rule: string, spoil: Spoil<Content>];

/** Deals soundly, lets a test spoil the deal, and gives the verifier's run to be asserted on. */
export function verifyAfter<Content>(deck: Deck | null, game: GameInput, spoil: Spoil<Content>) {
  const { content, faces, options, ...dealt } = deal(deck, game, { clashes: 'LEAVE_OUT' });
  spoil(content as Content, faces);
  const rows = deck ? rowsOf(deck) : [];
  const request = { rows, supply: 'deck', sets: 1, options, clashes: 'LEAVE_OUT' } as const;
  return () => gameNamed(dealt.game).verify(content, faceFinder(faces), request);
}

/** Puts a face into a deal that left it out. */
export const added = (faces: DealtFace[], face: DealtFace): FaceId => faces.push(face) - 1;

export function swap<Holder, Key extends keyof Holder>(
  one: Holder,
  i: Key,
  other: Holder,
  j: Key,
): void {
  [one[i], other[j]] = [other[j], one[i]];
}
