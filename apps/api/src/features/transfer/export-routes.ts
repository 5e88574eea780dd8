import { Router } from 'express';
import { signedInContext } from '../../platform/context/context';
import type { Services } from '../../platform/context/services';
import { requireStorableText } from '../../platform/context/storable-text';
import { exportChosenDecks, exportCollection, exportDeck } from './export-decks';
import { EXPORT_FORMATS, EXTENSIONS } from './export-formats';

export function exportRoutes(services: Services): Router {
  const router = Router().param('id', (_request, _response, next, id: string) => {
    requireStorableText({ id });
    next();
  });
  for (const format of EXPORT_FORMATS) {
    router.get(`/downloads/decks/:id/${EXTENSIONS[format]}`, async (request, response) => {
      const context = await signedInContext(services, request);
      await exportDeck(context, response, request.params.id, format);
    });
  }
  router.get('/downloads/decks/zip', async (request, response) => {
    const context = await signedInContext(services, request);
    const { ids } = request.query;
    requireStorableText({ ids });
    await exportChosenDecks(context, response, typeof ids === 'string' ? ids.split(',') : []);
  });
  return router.get('/downloads/collections/:id/zip', async (request, response) => {
    const context = await signedInContext(services, request);
    await exportCollection(context, response, request.params.id);
  });
}
