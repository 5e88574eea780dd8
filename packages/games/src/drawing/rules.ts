import type { Message } from '@deckwright/deck';

/** How a game is played, for someone who has never seen it. */
export interface Rules {
  /** The game's name, as a heading. */
  title: Message;
  /** Who plays, in a few words. */
  players: Message;
  /** Three or four, each a sentence or two. */
  steps: Message[];
}

/** A game's steps, under the heading that its messages give. */
export function rulesOf(
  say: Record<'rulesTitle' | 'players', () => Message>,
  steps: Message[],
): Rules {
  return { title: say.rulesTitle(), players: say.players(), steps };
}
