import { type Logger, pino } from 'pino';
import type { Settings } from './settings';

export type Log = Logger;

/** Leaves out the message of a database error, which may quote the values of a query. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const quotesValues = error.name.startsWith('Prisma') || 'severity' in error;
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    message: quotesValues ? undefined : error.message,
    stack: error.stack?.split('\n').filter((line) => line.startsWith('    at ')),
  };
}

export function createLog(settings: Settings): Log {
  return pino({ level: settings.LOG_LEVEL, base: null, serializers: { err: describeError } });
}
