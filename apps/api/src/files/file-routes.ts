import { promisify } from 'node:util';
import { raw, Router } from 'express';
import { Failure } from '../failure';
import { signedInContext } from '../graphql/context';
import { requireStorableText } from '../graphql/storable-text';
import { limits } from '../limits';
import type { Services } from '../services';
import { storeListUpload } from './list-uploads';

const readBody = promisify(raw({ type: () => true, limit: limits.uploadBytes }));

export function fileRoutes(services: Services): Router {
  return Router().post('/files', async (request, response) => {
    // Asked first, so that a stranger cannot make the server hold a large body.
    const context = await signedInContext(services, request);
    const name = String(request.query.name ?? '')
      .slice(-255)
      .toWellFormed();
    requireStorableText({ name });
    await readBody(request, response);
    const bytes = request.body as Buffer<ArrayBuffer> | undefined;
    if (!bytes?.length) throw new Failure('BAD_USER_INPUT', 'This file is empty.');
    response.json(await storeListUpload(context, name, bytes));
  });
}
