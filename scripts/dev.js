import { spawn } from 'node:child_process';
import { installIfStale, turbo } from './npm.js';

installIfStale();
turbo('generate', '@deckwright/api#build');

// Next serves the app with hot reloading, and passes API requests to a server one port up.
const appPort = Number(process.env.PORT ?? 3000);
const apiPort = appPort + 1;
const run = (args, env) =>
  spawn(process.execPath, args, { stdio: 'inherit', env: { ...process.env, ...env } });

const children = [
  run(['apps/api/build.js', '--watch']),
  run(['--watch', '--enable-source-maps', 'apps/api/dist/main.js'], {
    PORT: apiPort,
    PUBLIC_URL: `http://localhost:${appPort}`,
  }),
  run(['node_modules/next/dist/bin/next', 'dev', 'apps/admin', '--hostname', 'localhost'], {
    PORT: appPort,
    API_URL: `http://127.0.0.1:${apiPort}`,
  }),
];
for (const child of children) child.on('exit', () => children.forEach((other) => other.kill()));
