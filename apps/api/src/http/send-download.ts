import type { Request, Response } from 'express';

/** A title may hold anything; a file name must be one that every system accepts. */
function toFileName(title: string): string {
  const name = title.replace(/[\p{Cc}\p{Bidi_Control}\\/:*?"<>|\s]+/gu, ' ');
  return (
    [...name]
      .slice(0, 120)
      .join('')
      .replace(/^[ .]+|[ .]+$/g, '') || 'Deck'
  );
}

/** With `?inline`, a PDF opens in the browser instead of being saved. */
export function sendDownload(
  request: Request,
  response: Response,
  file: { title: string; extension: string; bytes: Uint8Array },
): void {
  response.attachment(`${toFileName(file.title)}.${file.extension}`);
  if (file.extension === 'pdf' && 'inline' in request.query) {
    const disposition = String(response.get('content-disposition'));
    response.set('content-disposition', disposition.replace('attachment', 'inline'));
  }
  response.set('cache-control', 'private, no-store').send(file.bytes);
}
