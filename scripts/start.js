await import('./build.js');

// The server runs in this process, so that Ctrl-C reaches it on every platform.
await import('../apps/api/dist/main.js');
