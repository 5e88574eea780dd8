import { type Locale, Refusal, type Warning, type Wording } from '@deckwright/deck';
import { serverWording } from '@deckwright/deck/server-wording';
import {
  catalogue as games,
  type Deal,
  isPack,
  type Layout,
  layOutDeal,
  layOutPack,
  type Pack,
  type Tools,
} from '@deckwright/games';
import {
  type CardDocument,
  catalogue as layout,
  isCardDocument,
  type PrintDocument,
  type PrintOptions,
} from '@deckwright/layout';
import { measurer, silhouettesFrom } from '@deckwright/render';
import type { OutputFormat } from '../../../generated/prisma/enums';
import { fromJson, type Json } from '../../../platform/threads/json';
import type { TaskHost } from '../../../platform/threads/protocol';
import { say } from '../messages';
import { recallFit } from './recall-fits';

export type Dealt = Deal | Pack;

/** All that a print is made from, and what a job keeps. */
export interface Printout {
  deal: Json<Dealt>;
  print: PrintOptions;
  format: OutputFormat;
  /** The language of the paper. */
  locale: Locale;
  /** Of the link that `print.linkId` names. */
  linkAddress: string | null;
}

export interface LaidOut extends Layout {
  deal: Dealt;
  /** The sheets of each deck of a pack, or else just the document. */
  parts: PrintDocument[];
}

const CATALOGUE = { ...games, ...layout };

export function wordingOnPaper(locale: Locale): Wording {
  return serverWording(locale, CATALOGUE);
}

export function toolsFor(host: TaskHost, locale: Locale): Tools {
  const silhouetteOf = silhouettesFrom(host.loadPicture);
  return { measurer, silhouetteOf, wording: wordingOnPaper(locale), recall: recallFit };
}

export async function layOut(
  { deal: json, print, format, locale, linkAddress }: Printout,
  host: TaskHost,
): Promise<LaidOut> {
  const deal = fromJson(json);
  const tools = { ...toolsFor(host, locale), linkAddress };
  if (format === 'PNG' && isPack(deal)) throw new Refusal('BAD_USER_INPUT', say.packIsPdf());
  const pages = await (isPack(deal)
    ? layOutPack(deal, print, tools)
    : layOutDeal(deal, print, tools));
  // PNG files have no paper.
  const applies = ({ code }: Warning): boolean => format === 'PDF' || code !== 'NEAR_PAPER_EDGE';
  return {
    parts: [pages.document],
    ...pages,
    deal,
    warnings: () => [...deal.warnings, ...pages.warnings()].filter(applies),
  };
}

/** Only cards can be PNG files. */
export function requireCards(document: PrintDocument): CardDocument {
  if (isCardDocument(document)) return document;
  throw new Refusal('BAD_USER_INPUT', say.noCardsForPng());
}
