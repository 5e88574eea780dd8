import { type Request, type Response, Router } from 'express';
import { type Context, signedInContext } from '../../platform/context/context';
import { runTask } from '../../platform/context/request-task';
import type { Services } from '../../platform/context/services';
import { privateCacheControl } from '../../platform/http/browser-cache';
import { notFound } from '../access/not-found';
import { visiblePicture } from '../access/picture-policy';
import { receiveUpload } from './receive-upload';
import { pictureTasks } from './tasks';

const THUMBNAIL_PIXELS = 320;

async function sendPicture(context: Context, request: Request, response: Response): Promise<void> {
  const { db, settings, viewer } = context;
  const id = String(request.params.id);
  if (!(await db.picture.count({ where: visiblePicture(viewer, id) }))) throw notFound('picture');

  // A picture never changes, but access to it does: the browser keeps it, and asks each time.
  response.set({ 'cache-control': privateCacheControl(request, settings), etag: `"${id}"` });
  if (request.fresh) return void response.status(304).end();
  const { bytes, mediaType } =
    request.query.size === 'thumbnail'
      ? await runTask(context, pictureTasks.scalePicture, { id, pixels: THUMBNAIL_PIXELS })
      : await db.picture.findUniqueOrThrow({ where: { id } });
  response.type(mediaType).send(bytes);
}

/** The viewer is known before a body is read, so a stranger cannot make the server hold one. */
export function fileRoutes(services: Services): Router {
  return Router()
    .post('/files', async (request, response) =>
      response.json(await receiveUpload(await signedInContext(services, request))),
    )
    .get('/pictures/:id', async (request, response) =>
      sendPicture(await signedInContext(services, request), request, response),
    );
}
