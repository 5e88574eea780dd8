import { picturesLeftOut } from '@deckwright/formats';
import type { Context } from '../../platform/context/context';
import { requireDeck } from '../access/deck-policy';
import { loadCards } from '../cards/load-cards';
import type { Warning } from '../warnings/warning-type';
import { holdsPictures, type ExportFormat } from './export-formats';

export async function warnOfExport(
  context: Context,
  deckId: string,
  format: ExportFormat,
): Promise<Warning[]> {
  const deck = await requireDeck(context, 'view', deckId);
  if (holdsPictures(format)) return [];
  const cardIds = (await loadCards(context, deck))
    .filter(({ front, back }) => front.pictureId ?? back.pictureId)
    .map(({ id }) => id);
  if (cardIds.length === 0) return [];
  return [{ code: 'PICTURES_LEFT_OUT', message: picturesLeftOut(cardIds.length), cardIds }];
}
