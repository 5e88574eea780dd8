import { promisify } from 'node:util';
import { raw, type Request, type Response, Router } from 'express';
import { visiblePictures } from '../access/picture-policy';
import { Failure, notFound } from '../failure';
import { type Context, signedInContext } from '../graphql/context';
import { requireUploadRoom } from '../guards/quotas';
import { limits } from '../limits';
import type { Services } from '../services';
import { storeListUpload } from './list-uploads';
import { storePicture } from './pictures';

const readBody = promisify(raw({ type: () => true, limit: limits.uploadBytes }));

async function upload(context: Context, request: Request, response: Response): Promise<void> {
  const name = String(request.query.name ?? '')
    .slice(-255)
    .toWellFormed();
  await readBody(request, response);
  const bytes = request.body as Buffer<ArrayBuffer> | undefined;
  if (!bytes?.length) throw new Failure('BAD_USER_INPUT', 'This file is empty.');
  await requireUploadRoom(context.db, context.viewer.id, bytes.length);
  response.json(
    (await storePicture(context, { name, bytes })) ?? (await storeListUpload(context, name, bytes)),
  );
}

async function sendPicture(
  { db, threads, viewer }: Context,
  request: Request,
  response: Response,
): Promise<void> {
  const id = String(request.params.id);
  if (!(await db.picture.count({ where: { id, ...visiblePictures(viewer) } })))
    throw notFound('picture');

  // A picture never changes, but access to it does: the browser keeps it, and asks each time.
  response.set({ 'cache-control': 'private, no-cache', etag: `"${id}"` });
  if (request.fresh) return void response.status(304).end();
  const { bytes, mediaType } =
    request.query.size === 'thumbnail'
      ? await threads.run('files', 'makeThumbnail', id)
      : await db.picture.findUniqueOrThrow({ where: { id } });
  response.type(mediaType).send(bytes);
}

/** The viewer is known before a body is read, so a stranger cannot make the server hold one. */
export function fileRoutes(services: Services): Router {
  return Router()
    .post('/files', async (request, response) =>
      upload(await signedInContext(services, request), request, response),
    )
    .get('/pictures/:id', async (request, response) =>
      sendPicture(await signedInContext(services, request), request, response),
    );
}
