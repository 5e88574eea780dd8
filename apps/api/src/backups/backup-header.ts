import { z } from 'zod';

export const BACKUP_VERSION = 1;

/** The first line. Each further line is a table's name, a space, and one row as JSON. */
export const headerSchema = z.object({
  format: z.literal('deckwright-backup'),
  version: z.int(),
  createdAt: z.string(),
  /** They give the shape of the rows, so a later release can rebuild it and then migrate. */
  migrations: z.array(z.string()),
});

export type BackupHeader = z.infer<typeof headerSchema>;
