import { resolve } from 'node:path';
import { z } from 'zod';
import { OperatorFailure } from './operator-failure';
import { signInSettings, requireCompanions } from './sign-in-settings';

const port = z.coerce.number('must be a number from 0 to 65535').int().min(0).max(65535);

const serviceAddress = z
  .url({ protocol: /^https?$/, error: 'must begin with https:// or http://' })
  .transform((url) => url.replace(/\/+$/, ''));

const schema = z.object({
  PORT: port.default(3000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, abort: true, error: 'must look like https://decks.example.org' })
    .refine((url) => new URL(url).pathname === '/', 'must have no path')
    .transform((url) => new URL(url).origin)
    .optional(),
  DATA_DIR: z
    .string()
    .default('data')
    .transform((folder) => resolve(folder)),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must look like postgresql://user:password@host/database')
    .optional(),
  SIGN_UP: z.enum(['invite', 'open'], 'must be "invite" or "open"').default('invite'),
  // In a terminal, a line for each request would scroll the address away.
  LOG_LEVEL: z
    .enum(['silent', 'error', 'warn', 'info'], 'must be silent, error, warn or info')
    .default(process.stdout.isTTY ? 'warn' : 'info'),
  REQUESTS_PER_SECOND: z.coerce.number('must be a number').positive('must be above 0').default(200),
  WORKER_HEALTH_PORT: port.optional(),
  ARASAAC: z.enum(['on', 'off'], 'must be "on" or "off"').default('off'),
  ARASAAC_API_URL: serviceAddress.default('https://api.arasaac.org/v1'),
  ARASAAC_PICTURES_URL: serviceAddress.default('https://static.arasaac.org'),
  ...signInSettings,
});

export type Settings = z.infer<typeof schema>;

/** An empty value counts as unset, which is how Compose passes a missing one. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).filter(([, value]) => value !== '');
  const result = schema.superRefine(requireCompanions).safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  throw new OperatorFailure(
    result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}.`).join('\n'),
  );
}
