import { createGunzip } from 'node:zlib';
import type { PracticeDeck } from '@deckwright/deck';
import { json, type Request, type RequestHandler, type Response, Router } from 'express';
import type { Services } from '../../platform/context/services';
import { requireStorableText } from '../../platform/context/storable-text';
import type { SendJobFile } from '../printing/jobs/download-routes';
import { WITHOUT_DEAL } from '../printing/jobs/find-jobs';
import { loadLinkedCards } from './linked-cards';
import { drawLinkedFormulas } from './linked-formulas';
import { loadLinkedPicture } from './linked-pictures';
import { findLinkedPrints } from './linked-prints';
import { noSuchLink, openLink, openLinkById, type OpenLink } from './open-link';

/** Most decks are whole within these, and a larger one starts while the rest loads. */
const FIRST_CARDS = 100;
const PICTURE_SECONDS = 24 * 60 * 60;

const keepOutOfSearchEngines: RequestHandler = (_request, response, next) => {
  response.set('x-robots-tag', 'noindex, nofollow');
  next();
};

async function practiceDeck(
  { db }: Services,
  link: OpenLink,
  { word }: Request,
): Promise<PracticeDeck> {
  const { id, title, frontLanguage, backLanguage } = link;
  const { cards } = await loadLinkedCards(db, link);
  const prints = link.hasPrints ? await findLinkedPrints(db, [id]) : [];
  return {
    id,
    title,
    frontLanguage,
    backLanguage,
    cardCount: cards.length,
    cards: cards.slice(0, FIRST_CARDS),
    prints: prints.map(({ name, url }) => ({ name: word(name), url })),
  };
}

/** What pupils' pages ask. No route here reads a cookie, and none counts the requests of an address. */
export function linkRoutes(services: Services, sendJobFile: SendJobFile): Router {
  const { db, pool } = services;
  const byToken = (request: Request, response: Response): Promise<OpenLink> => {
    response.set('cache-control', 'private, no-store');
    return openLink(pool, request, request.get('x-link') ?? '');
  };
  return Router()
    .use(['/links', '/practice'], keepOutOfSearchEngines)
    .get('/links/deck', async (request, response) => {
      response.json(await practiceDeck(services, await byToken(request, response), request));
    })
    .get('/links/cards', async (request, response) => {
      const { gzipped } = await loadLinkedCards(db, await byToken(request, response));
      response.type('json');
      if (request.acceptsEncodings('gzip')) response.set('content-encoding', 'gzip').send(gzipped);
      else createGunzip().end(gzipped).pipe(response);
    })
    .post('/links/formulas', json({ limit: '1mb' }), async (request, response) => {
      const link = await byToken(request, response);
      response.json(await drawLinkedFormulas(services, link, request.body, request.word));
    })
    .get('/links/:linkId/pictures/:id', async ({ params }, response) => {
      const link = await openLinkById(pool, params.linkId);
      const { bytes, mediaType } = await loadLinkedPicture(services, link, params.id);
      response
        .type(mediaType)
        .set('cache-control', `private, max-age=${PICTURE_SECONDS}`)
        .send(bytes);
    })
    .get('/links/:linkId/prints/:id', async (request, response) => {
      requireStorableText(request.params);
      const link = await openLinkById(pool, request.params.linkId);
      const print = await db.linkedPrint.findFirst({
        where: { id: request.params.id, linkId: link.id },
        include: { job: { omit: WITHOUT_DEAL } },
      });
      if (!print?.job) throw noSuchLink();
      await sendJobFile(request, response, print.job, print.kind);
    });
}
