import { npm } from './npm.js';

await import('./build.js');
npm('run', 'jest', '--', '--config', 'e2e/jest.config.js', ...process.argv.slice(2));
