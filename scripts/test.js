import { installIfStale, npm, turbo } from './npm.js';

installIfStale();
// The API's worker threads run its bundle, also in tests.
turbo('generate', '@deckwright/api#build');
npm('run', 'jest', '--', ...process.argv.slice(2));
