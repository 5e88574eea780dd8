import { DUPLEX_MODES } from './duplex-modes';
import { isRecord, type Change, type Duplex, type Paper, type PrintInput } from './input';
import { PAPER_NAMES } from './names';

export interface Feed {
  paper: Paper;
  duplex: Duplex;
}

/** All that is chosen on one print screen. Its address holds the same, so a link shows the same sheets. */
export interface Chosen {
  game: string;
  seed?: string;
  pupils?: number;
  cardIds?: string[];
  /** For the games that cannot keep a clash. */
  clashes?: Change['clashes'];
  typeface?: PrintInput['typeface'];
  language?: string;
  readings?: boolean;
  rulesCard?: boolean;
  /** Whether `own` lies over the options that suit the deck. In a link without it, they lie over the API's defaults. */
  suited?: boolean;
  /** With the printer that it was chosen for. */
  feed: Feed & { printerId?: string };
  /** The options of this game of this deck. */
  own?: Change;
  /** A fix that suits one number of cards, such as "Use all 5", and holds only while there are that many. */
  mend?: { cardCount?: number; game: Change['game'] };
}

type Options = Omit<Chosen, 'game' | 'seed'>;

/** Only what the screen itself would trip over. The API judges the rest, and says what is wrong. */
function areOptions(value: unknown): value is Options {
  if (!isRecord(value) || !isRecord(value.feed)) return false;
  const { feed, own = {}, cardIds = [] } = value;
  const print = isRecord(own) && (own.print ?? {});
  return (
    Object.hasOwn(PAPER_NAMES, String(feed.paper)) &&
    Object.hasOwn(DUPLEX_MODES, String(feed.duplex)) &&
    Array.isArray(cardIds) &&
    isRecord(print) &&
    !('paper' in print || 'duplex' in print)
  );
}

function readOptions(): Options | undefined {
  try {
    const options: unknown = JSON.parse(decodeURIComponent(location.hash.slice(1)));
    return areOptions(options) ? options : undefined;
  } catch {
    // There are none, or the link was cut short.
    return undefined;
  }
}

export function readLink(): { game?: string; seed?: string; options?: Options } {
  const query = new URLSearchParams(location.search);
  return {
    game: query.get('game') ?? undefined,
    seed: query.get('code') || undefined,
    options: readOptions(),
  };
}

/** The options go after the #, since a thousand chosen cards are more than a server takes in an address. */
export function writeLink({ game, seed, ...options }: Chosen): void {
  const query = new URLSearchParams(location.search);
  query.set('game', game);
  if (seed) query.set('code', seed);
  else query.delete('code');
  history.replaceState(null, '', `?${query}#${encodeURIComponent(JSON.stringify(options))}`);
}

/** Null for number bingo. */
export function readDeckIds(query: Pick<URLSearchParams, 'get'>): string[] | null {
  return (query.get('decks') ?? query.get('deck'))?.split(',') ?? null;
}

/** It is a step in the browser's history, so that Back brings a deck back. */
export function goToDecks(ids: string[], chosen: Chosen): void {
  const query = new URLSearchParams(location.search);
  query.set('decks', ids.join());
  history.pushState(null, '', `?${query}`);
  writeLink(chosen);
}

export function writeEachDeck(eachDeck: boolean): void {
  const query = new URLSearchParams(location.search);
  if (eachDeck) query.set('each', '');
  else query.delete('each');
  history.replaceState(null, '', `?${query}${location.hash}`);
}
