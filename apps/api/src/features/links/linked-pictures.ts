import type { EncodedPicture } from '@deckwright/render';
import { LRUCache } from 'lru-cache';
import type { Services } from '../../platform/context/services';
import { pictureTasks } from '../uploads/tasks';
import { loadLinkedCards } from './linked-cards';
import { noSuchLink, PUPILS, type OpenLink } from './open-link';

/** Sharp on a phone, and good enough on a projector. */
const SCREEN_PIXELS = 900;

const scaled = new LRUCache<string, EncodedPicture, Services>({
  maxSize: 32_000_000,
  sizeCalculation: ({ bytes }) => bytes.length,
  ignoreFetchAbort: true,
  fetchMethod: (id, _stale, { context: { threads } }) =>
    threads.run(pictureTasks.scalePicture, { id, pixels: SCREEN_PIXELS }, { accountId: PUPILS }),
});

/** Only a picture that is on a card now: those of the deck's history stay closed. */
export async function loadLinkedPicture(
  services: Services,
  link: OpenLink,
  id: string,
): Promise<EncodedPicture> {
  if (!(await loadLinkedCards(services.db, link)).pictureIds.has(id)) throw noSuchLink();
  return scaled.forceFetch(id, { context: services });
}
