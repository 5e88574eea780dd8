import type { Db } from '../database/database';
import { daysFromNow } from '../days';
import { limits } from '../limits';
import { PRESENCE_MS } from '../live/watch-deck';

const DAYS_OF_RENDERED_FILE = 7;
const DAYS_OF_LIST_UPLOAD = 1;
/** Long enough for an edit that was made offline to be saved. */
const DAYS_OF_UNUSED_PICTURE = 7;

/** Safe to run in several processes at once. */
export async function clearOldData(db: Db): Promise<void> {
  const olderThan = (days: number): { lt: Date } => ({ lt: daysFromNow(-days) });
  const expired = { where: { expiresAt: olderThan(0) } };

  await db.deck.deleteMany({ where: { deletedAt: olderThan(limits.daysInBin) } });
  await db.jobFile.deleteMany({ where: { createdAt: olderThan(DAYS_OF_RENDERED_FILE) } });
  await db.listUpload.deleteMany({ where: { createdAt: olderThan(DAYS_OF_LIST_UPLOAD) } });
  await db.pictureUpload.deleteMany({ where: { createdAt: olderThan(DAYS_OF_UNUSED_PICTURE) } });
  await db.picture.deleteMany({
    where: { uploads: { none: {} }, decks: { none: {} }, jobs: { none: {} } },
  });
  await db.presence.deleteMany({ where: { seenAt: { lt: new Date(Date.now() - PRESENCE_MS) } } });
  await db.session.deleteMany(expired);
  await db.verification.deleteMany(expired);
  await db.invitation.deleteMany(expired);
}
