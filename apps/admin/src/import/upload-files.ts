import { uploadFile } from '@/api/client';
import type { List } from './list';
import { texts } from './texts';

const MEGABYTE = 1024 * 1024;
const MOST_MEGABYTES = { file: 100, archive: 2000 };
const UPLOADS_AT_ONCE = 3;

/** What Windows, macOS and Office leave in a folder. */
const SYSTEM_FILE = /^(\.|~\$)|^(thumbs\.db|desktop\.ini)$/i;

export interface Uploaded {
  /** One for each file, and one for all the pictures. */
  lists: List[];
  /** Why each of the other files is left out. */
  failures: string[];
}

type Upload = { id: string; fileName: string; isPicture: boolean } | { failure: string };

/** The server tells which files are pictures. One that it refuses does not stop the rest. */
export async function uploadFiles(
  chosen: File[],
  onProgress: (done: number) => void,
): Promise<Uploaded> {
  const files = chosen
    .filter(({ name }) => chosen.length === 1 || !SYSTEM_FILE.test(name))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const uploads: Upload[] = [];
  for (let start = 0; start < files.length; start += UPLOADS_AT_ONCE) {
    uploads.push(...(await Promise.all(files.slice(start, start + UPLOADS_AT_ONCE).map(upload))));
    onProgress(uploads.length);
  }

  const stored = uploads.filter((one) => 'id' in one);
  const lists: List[] = stored
    .filter(({ isPicture }) => !isPicture)
    .map(({ id, fileName }) => ({ key: id, name: fileName, source: { fileId: id } }));
  const pictures = stored
    .filter(({ isPicture }) => isPicture)
    .map(({ id, fileName }) => ({ id, fileName }));
  if (pictures.length > 0) {
    const name = texts.pictures({ count: pictures.length });
    lists.push({ key: JSON.stringify(pictures), name, source: { pictures } });
  }
  return { lists, failures: uploads.flatMap((one) => ('failure' in one ? one.failure : [])) };
}

async function upload(file: File): Promise<Upload> {
  try {
    const isZip = (await file.slice(0, 2).text()) === 'PK';
    if (file.size > (isZip ? MOST_MEGABYTES.archive : MOST_MEGABYTES.file) * MEGABYTE) {
      throw new Error(texts.tooLarge(MOST_MEGABYTES));
    }
    const { id, url } = await uploadFile(file);
    return { id, fileName: file.name, isPicture: url !== undefined };
  } catch (error) {
    const reason = (error as Error).message;
    return { failure: texts.uploadFailed({ fileName: file.name, reason }) };
  }
}
