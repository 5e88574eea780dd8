import { writeExport } from '../transfer/export-task';
import { readImport } from '../transfer/import-task';

/** Work that would hold up requests. Each takes plain data and the host, and returns plain data. */
export const tasks = { readImport, writeExport };
