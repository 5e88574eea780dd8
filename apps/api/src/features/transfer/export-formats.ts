/** The extension of each format, which also names it in a download's path. */
export const EXTENSIONS = {
  CSV: 'csv',
  XLSX: 'xlsx',
  ANKI_TEXT: 'txt',
  ANKI_PACKAGE: 'apkg',
  ARCHIVE: 'zip',
} as const;

export type ExportFormat = keyof typeof EXTENSIONS;

export const EXPORT_FORMATS = Object.keys(EXTENSIONS) as ExportFormat[];

export function holdsPictures(format: ExportFormat): boolean {
  return format === 'ARCHIVE' || format === 'ANKI_PACKAGE';
}
