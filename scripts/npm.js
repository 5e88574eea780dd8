import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// The build tools report to their makers unless told not to.
Object.assign(process.env, {
  DO_NOT_TRACK: '1',
  CHECKPOINT_DISABLE: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_TELEMETRY_MESSAGE_DISABLED: '1',
});

/** Runs the npm that started this script, with no shell, and exits if it fails. */
export function npm(...args) {
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...args], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}

export function installIfStale() {
  const stamp = 'node_modules/.lockfile-hash';
  const hash = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  console.log('Installing dependencies…');
  npm(
    'install',
    '--no-save',
    '--include=dev',
    '--ignore-scripts',
    '--prefer-offline',
    '--loglevel=error',
  );
  writeFileSync(stamp, hash);
}

/** Turbo skips every task whose inputs have not changed. */
export function turbo(...args) {
  npm('exec', '--', 'turbo', 'run', ...args, '--output-logs=errors-only');
}
