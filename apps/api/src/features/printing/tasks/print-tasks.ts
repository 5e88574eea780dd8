// The whole trip, as worker threads run it:
// deck + options + seed → deal → verify → frames → pages → PDF | SVG | PNG
import { createHash } from 'node:crypto';
import { chooseLocale, Refusal, type Warning } from '@deckwright/deck';
import { type Deal, dealsOf, fingerprintOf, isPack } from '@deckwright/games';
import {
  type CardDocument,
  isCardDocument,
  PAPERS,
  type PrintDocument,
  type PrintOptions,
  requireBacksOnPaper,
  type Size,
} from '@deckwright/layout';
import { renderSvg, requireFewEnoughForPng } from '@deckwright/render';
import type { JobFileKind } from '../../../generated/prisma/enums';
import type { Json } from '../../../platform/threads/json';
import type { TaskHost } from '../../../platform/threads/protocol';
import { say } from '../messages';
import { type Dealt, type LaidOut, type Printout, requireCards } from './printout';
import { dealOnce, type DealSource, layOutOnce } from './recent-work';

export interface Plan extends Pick<
  Deal,
  'title' | 'game' | 'seed' | 'generatorVersion' | 'checks' | 'options' | 'sets'
> {
  printout: Printout;
  fingerprint: string;
  isPack: boolean;
  dealWarnings: Warning[];
  pictureIds: string[];
  cardWidth: number;
  cardHeight: number;
  cardCount: number;
  cardsPerSheet: number;
  sheetCount: number;
  pageCount: number;
  keyPageCount: number;
}

/** A page that is not cut up counts as one card. */
function cardsOf(
  { document, parts: [first] }: LaidOut,
  { paper }: PrintOptions,
): { shape: Size; cardCount: number; cardsPerSheet: number } {
  const { shape, cardsPerSheet } =
    first && isCardDocument(first) ? first : { shape: PAPERS[paper], cardsPerSheet: 1 };
  const cardCount = 'cardCount' in document ? document.cardCount : document.sheetCount;
  return { shape, cardCount, cardsPerSheet };
}

function pageBreaksOf({ paper, fontSize, typeface }: PrintOptions): string {
  return [paper, fontSize, typeface].join();
}

/** The card with a QR code moves the cards of every later set along. */
function sheetBreaksOf(
  { cardsPerSheet }: CardDocument,
  { linkAddress }: Printout,
): number | string {
  return linkAddress ? `${cardsPerSheet} and a code` : cardsPerSheet;
}

function fingerprint({ deal, parts }: LaidOut, printout: Printout): string {
  const each = dealsOf(deal).map((one, index) => {
    const part = parts[index];
    const isCut = part && isCardDocument(part);
    return fingerprintOf(one, isCut ? sheetBreaksOf(part, printout) : pageBreaksOf(printout.print));
  });
  return isPack(deal) ? createHash('sha256').update(each.join()).digest('base64url') : each.join();
}

/** `deal` is one that a job has kept, or what to deal one from. */
export async function plan(
  input: Omit<Printout, 'deal'> & { deal: Json<Dealt> | DealSource },
  host: TaskHost,
): Promise<Plan> {
  const { print, format, linkAddress } = input;
  const locale = chooseLocale([print.language ?? '', input.locale]);
  const json = typeof input.deal === 'string' ? input.deal : dealOnce(input.deal, locale);
  const printout = { deal: json, print, format, locale, linkAddress };
  const laidOut = await layOutOnce(printout, host);
  const { deal, document, parts, key } = laidOut;
  if (format === 'PNG') requireFewEnoughForPng(requireCards(document).cardCount);
  else for (const part of parts.filter(isCardDocument)) requireBacksOnPaper(part, print);

  const { title, game, options, sets, seed, generatorVersion, checks } = deal;
  const { shape, cardCount, cardsPerSheet } = cardsOf(laidOut, print);
  const faces = dealsOf(deal).flatMap((one) => one.faces);
  return {
    ...{ title, game, options, sets, seed, generatorVersion, checks },
    ...{ printout, cardCount, cardsPerSheet },
    fingerprint: fingerprint(laidOut, printout),
    isPack: isPack(deal),
    dealWarnings: deal.warnings,
    pictureIds: [...new Set(faces.flatMap(({ picture }) => picture?.id ?? []))],
    cardWidth: shape.width,
    cardHeight: shape.height,
    sheetCount: document.sheetCount,
    pageCount: document.pageCount,
    keyPageCount: key()?.pageCount ?? 0,
  };
}

/** The sheets that each of the `alternatives` would take, or null where it would be refused. */
export async function countSheets(
  { printout, alternatives }: { printout: Printout; alternatives: PrintOptions[] },
  host: TaskHost,
): Promise<(number | null)[]> {
  const { sheetCountWith } = await layOutOnce(printout, host);
  return alternatives.map((print) => {
    try {
      return sheetCountWith(print);
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  });
}

export async function findWarnings(printout: Printout, host: TaskHost): Promise<Warning[]> {
  return (await layOutOnce(printout, host)).warnings();
}

/** One page or sheet of the cards or of the key, counted from 1. */
interface Place {
  printout: Printout;
  part: JobFileKind;
  number: number;
}

async function documentOf({ printout, part }: Place, host: TaskHost): Promise<PrintDocument> {
  const { document, key } = await layOutOnce(printout, host);
  const chosen = part === 'KEY' ? key() : document;
  if (!chosen) throw new Refusal('BAD_USER_INPUT', say.noKey());
  return chosen;
}

export async function drawPage(place: Place, host: TaskHost): Promise<string> {
  return renderSvg((await documentOf(place, host)).page(place.number), host.loadPicture);
}

export interface DrawnSheet extends Size {
  number: number;
  frontSvg: string;
  backSvg: string | null;
}

export async function drawSheet(place: Place, host: TaskHost): Promise<DrawnSheet> {
  const document = await documentOf(place, host);
  const number = Math.min(place.number, document.sheetCount);
  const pages = document.pagesOf(number);
  const front = document.page(pages.front);
  const [frontSvg, backSvg] = await Promise.all([
    renderSvg(front, host.loadPicture),
    pages.back === null ? null : renderSvg(document.page(pages.back), host.loadPicture),
  ]);
  return { number, width: front.width, height: front.height, frontSvg, backSvg };
}
