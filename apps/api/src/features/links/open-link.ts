import { randomBytes } from 'node:crypto';
import { Refusal } from '@deckwright/deck';
import type { Request } from 'express';
import type pg from 'pg';
import { defineSharedLookup } from '../../platform/database/shared-lookup';
import { LINK_IS_OPEN } from '../access/link-policy';
import { guesses } from './guesses';
import { say } from './messages';

/** A link that works now. It is no viewer: it reaches only what takes this type. */
export interface OpenLink {
  id: string;
  deckId: string;
  version: number;
  textBytes: number;
  title: string;
  frontLanguage: string | null;
  backLanguage: string | null;
  hasPrints: boolean;
}

/** All pupils together have one account's share of the threads. */
export const PUPILS = 'pupils';

const TOKEN = /^[0-9a-f]{32}$/;
const ID = /^[0-9a-f-]{36}$/;

/** 128 bits, in characters that no chat program takes for the end of an address. */
export function drawLinkToken(): string {
  return randomBytes(16).toString('hex');
}

function lookUpBy(column: 'id' | 'token'): ReturnType<typeof defineSharedLookup<OpenLink>> {
  return defineSharedLookup<OpenLink>(
    `links-by-${column}`,
    `SELECT link.${column} AS key, link.id, link."deckId", deck.version, deck."textBytes",
       deck.title, deck."frontLanguage", deck."backLanguage",
       EXISTS (SELECT FROM "LinkedPrint" WHERE "linkId" = link.id) AS "hasPrints"
     FROM "DeckLink" link JOIN "Deck" deck ON deck.id = link."deckId"
     WHERE link.${column} = ANY((SELECT $1::text[])::text[]) AND ${LINK_IS_OPEN}`,
  );
}

const findByToken = lookUpBy('token');
const findById = lookUpBy('id');

/** The one answer for a link that has ended and for one that never was. */
export function noSuchLink(): Refusal {
  return new Refusal('NOT_FOUND', say.notOpen());
}

export async function openLink(
  pool: pg.Pool,
  { ip = '' }: Request,
  token: string,
): Promise<OpenLink> {
  if (!TOKEN.test(token)) throw noSuchLink();
  guesses.requireAllowed(ip, token);
  const link = await findByToken(pool, token);
  if (!link) {
    guesses.noteWrong(ip, token);
    throw noSuchLink();
  }
  guesses.noteRight(token);
  return link;
}

/** For the addresses of pictures and prints, which a proxy may log and so hold no token. */
export async function openLinkById(pool: pg.Pool, id: string): Promise<OpenLink> {
  const link = await findById(pool, ID.test(id) ? id : null);
  if (!link) throw noSuchLink();
  return link;
}
