import type { IncomingHttpHeaders } from 'node:http';
import { getSessionCookie } from 'better-auth/cookies';
import type pg from 'pg';
import type { Access, SchoolRole } from '../../generated/prisma/enums';
import { hashToken } from '../database/secrets';
import { defineSharedLookup } from '../database/shared-lookup';

export const API_TOKEN_PREFIX = 'dw_';
export const COOKIE_PREFIX = 'deckwright';

/** One way by which a person reaches a collection: their own school's, or one lent to it. */
export interface Route {
  collectionId: string;
  ownerId: string;
  role: SchoolRole;
  /** Null where the school owns the collection. */
  share: Access | null;
}

/** Who is asking, with every fact that the policy needs. Read afresh for each request. */
export interface Viewer {
  id: string;
  name: string;
  email: string;
  /** Null unless they have chosen one. */
  language: string | null;
  isOperator: boolean;
  mayFoundSchools: boolean;
  /** Null for an API token. */
  sessionId: string | null;
  readOnly: boolean;
  /** By school ID. */
  roles: Record<string, SchoolRole>;
  routes: Route[];
}

export function readCredential({ authorization, cookie = '' }: IncomingHttpHeaders): string | null {
  const credential =
    authorization?.match(/^Bearer +(\S+)$/i)?.[1] ??
    getSessionCookie(new Headers({ cookie }), { cookiePrefix: COOKIE_PREFIX });
  // A cookie is the session's token, a dot and a signature. The token alone is the secret.
  return credential?.match(/^[\w-]+/)?.[0] ?? null;
}

const FIND_VIEWERS = `
  WITH credential AS (
    SELECT "tokenHash", "userId", id AS "sessionId", false AS "readOnly" FROM "Session"
    WHERE "tokenHash" = ANY((SELECT $1::text[])::text[]) AND "expiresAt" > now()
    UNION ALL
    SELECT "tokenHash", "userId", NULL, "readOnly" FROM "ApiToken"
    WHERE "tokenHash" = ANY((SELECT $1)::text[])
  )
  SELECT "tokenHash" AS key, "sessionId", "readOnly",
    u.id, u.name, u.email, u.language, u."isOperator", u."mayFoundSchools",
    (SELECT coalesce(json_object_agg("schoolId", role), '{}') FROM "Membership"
     WHERE "userId" = u.id) AS roles,
    (SELECT coalesce(json_agg(route), '[]') FROM (
      SELECT c.id AS "collectionId", c."schoolId" AS "ownerId", m.role, NULL AS share
      FROM "Membership" m JOIN "Collection" c USING ("schoolId") WHERE m."userId" = u.id
      UNION ALL
      SELECT c.id, c."schoolId", m.role, s.access
      FROM "Membership" m JOIN "Share" s USING ("schoolId")
      JOIN "Collection" c ON c.id = s."collectionId" WHERE m."userId" = u.id
    ) route) AS routes
  FROM credential JOIN "User" u ON u.id = credential."userId"`;

const findByHash = defineSharedLookup<Viewer>('viewers', FIND_VIEWERS);

export function findViewer(pool: pg.Pool, credential: string | null): Promise<Viewer | null> {
  return findByHash(pool, credential && hashToken(credential));
}
