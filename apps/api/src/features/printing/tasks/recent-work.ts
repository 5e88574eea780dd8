// A preview is asked about in several tasks: its counts, a sheet, its warnings, another sheet. An
// account's tasks go to the thread that ran its last, so that thread deals and lays out only once.
import { createHash } from 'node:crypto';
import type { Locale } from '@deckwright/deck';
import { dealGame, type DealInput, dealPack, type PackDeck } from '@deckwright/games';
import { LRUCache } from 'lru-cache';
import { fromJson, type Json, toJson } from '../../../platform/threads/json';
import type { TaskHost } from '../../../platform/threads/protocol';
import { type Dealt, type LaidOut, layOut, type Printout, wordingOnPaper } from './printout';

/** Sizes are characters of a deal's JSON: room for 5,000 pairs, in what any thread takes anyway. */
const BOUNDS = { max: 4, maxSize: 3_000_000 };

const deals = new LRUCache<string, Json<Dealt>>(BOUNDS);
const layouts = new LRUCache<string, LaidOut>(BOUNDS);

function keyOf(json: string, choices: object): string {
  return createHash('sha256').update(JSON.stringify(choices)).update(json).digest('base64');
}

export interface DealSource extends Omit<DealInput, 'deck' | 'wording'> {
  decks: Json<PackDeck[]> | null;
  isPack: boolean;
}

function dealFrom({ decks: json, isPack, ...choices }: DealSource, locale: Locale): Dealt {
  const decks = json === null ? null : fromJson(json);
  const input = { ...choices, wording: wordingOnPaper(locale) };
  return decks && isPack ? dealPack({ ...input, decks }) : dealGame({ ...input, deck: decks });
}

export function dealOnce(source: DealSource, locale: Locale): Json<Dealt> {
  const { decks, ...choices } = source;
  const key = keyOf(decks ?? '', [choices, locale]);
  const deal = deals.get(key) ?? toJson(dealFrom(source, locale));
  deals.set(key, deal, { size: deal.length });
  return deal;
}

export async function layOutOnce(printout: Printout, host: TaskHost): Promise<LaidOut> {
  const { deal, ...choices } = printout;
  const key = keyOf(deal, choices);
  const laidOut = layouts.get(key) ?? (await layOut(printout, host));
  layouts.set(key, laidOut, { size: deal.length });
  return laidOut;
}
