import { refoldSearchText } from '../features/cards/refold-search-text';
import { fillTitleKeys } from '../features/decks/fill-title-keys';
import { migrateSummaries } from '../features/history/migrate-summaries';
import { convertJobs } from '../features/printing/migration/convert-jobs';
import type { MigrationStep } from '../platform/database/migrate';

/** By the name of the migration in prisma/migrations that each completes. */
export const migrationSteps: Record<string, MigrationStep> = {
  '0007_messages': migrateSummaries,
  '0008_messages_in_jobs': convertJobs,
  '0009_formatted_faces': refoldSearchText,
  '0011_library': fillTitleKeys,
};
