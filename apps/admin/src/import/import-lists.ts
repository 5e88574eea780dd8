import { request } from '@/api/client';
import { saveAll } from '@/working-copy/sync/unsaved-work';
import { chosenDecks } from './list';
import { ImportDeck } from './operations';
import { fetchPreview, type PreviewedList } from './use-previews';

export interface Imported {
  keys: string[];
  deckIds: string[];
  added: number;
  updated: number;
  /** Those that the teacher has not seen in a preview. */
  warnings: string[];
  /** Why each of the other lists was refused, by its key. */
  failures: Record<string, string>;
}

/** Whether the list has anything to import, as far as is known yet. */
export function isTaken(list: PreviewedList): boolean {
  if (list.settings.isLeftOut || list.problem) return false;
  return !list.preview || chosenDecks(list, list.preview).length > 0;
}

async function importList(list: PreviewedList, result: Imported): Promise<void> {
  const seen = list.isCurrent ? list.preview : undefined;
  const preview = seen ?? (await fetchPreview(list));
  // A click that comes before the preview neither answers a question nor agrees to a change.
  if (!seen && (preview.rival || preview.updatedCount > 0)) return;
  const input = {
    ...list.input,
    decks: list.input.deckId ? null : chosenDecks(list, preview),
    previewToken: preview.previewToken,
  };
  const { deckImport } = await request(ImportDeck, { input });
  result.keys.push(list.key);
  result.deckIds.push(...deckImport.decks.map(({ id }) => id));
  result.added += deckImport.addedCount;
  result.updated += deckImport.updatedCount;
  for (const { code, message } of deckImport.warnings) {
    const isNews = !seen?.warnings.some((warning) => warning.message === message);
    if (isNews && code !== 'ROWS_SKIPPED') result.warnings.push(message);
  }
}

/** Each list is all or nothing by itself, so one that is refused does not stop the rest. */
export async function importLists(lists: PreviewedList[], deckId?: string): Promise<Imported> {
  // Rows pair with the saved cards.
  if (deckId) await saveAll(deckId);
  const result: Imported = {
    keys: [],
    deckIds: [],
    added: 0,
    updated: 0,
    warnings: [],
    failures: {},
  };
  for (const list of lists) {
    await importList(list, result).catch(
      (error: Error) => (result.failures[list.key] = error.message),
    );
  }
  return result;
}
