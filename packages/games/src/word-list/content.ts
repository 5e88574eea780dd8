import type { FaceId } from '../dealing/face-list';

export interface Content {
  /** In deck order. A side that is empty is null. */
  lines: [left: FaceId | null, right: FaceId | null][];
}
