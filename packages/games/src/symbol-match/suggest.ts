import type { Suggestion } from '../dealing/request';
import type { Row } from '../deck/deck';
import { select } from './deal';
import type { Options } from './options';

const withoutRegion = (language?: string | null): string | undefined =>
  language?.split('-')[0]?.toLowerCase();

/** A deck in two languages starts by matching meaning, unless that would cost it any of its cards. */
export function suggest(rows: readonly Row[]): Suggestion<Options> {
  const [front, back] = [rows[0]?.front.language, rows[0]?.back.language].map(withoutRegion);
  if (!front || !back || front === back) return {};
  const paired = select(rows, ['front', 'back'], 'LEAVE_OUT');
  return paired.rows.length === rows.length ? { options: { side: 'MIXED' } } : {};
}
