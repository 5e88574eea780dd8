import { installIfStale, turbo } from './npm.js';

installIfStale();
console.log('Building what has changed…');
turbo('build');
