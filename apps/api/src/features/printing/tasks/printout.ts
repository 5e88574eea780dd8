import { type Locale, Refusal, type Warning, type Wording, wordingIn } from '@deckwright/deck';
import {
  catalogue as games,
  type Deal,
  type Layout,
  layOutDeal,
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

/** All that a print is made from, and what a job keeps. */
export interface Printout {
  deal: Json<Deal>;
  print: PrintOptions;
  format: OutputFormat;
  /** The language of the paper. */
  locale: Locale;
  /** Of the link that `print.linkId` names. */
  linkAddress: string | null;
}

export type LaidOut = Layout & { deal: Deal };

const CATALOGUE = { ...games, ...layout };

export function wordingOnPaper(locale: Locale): Wording {
  return wordingIn(locale, CATALOGUE);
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
  const pages = await layOutDeal(deal, print, { ...toolsFor(host, locale), linkAddress });
  // PNG files have no paper.
  const applies = ({ code }: Warning): boolean => format === 'PDF' || code !== 'NEAR_PAPER_EDGE';
  return {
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
