await import('./build.js');

// The server runs in this process, so that Ctrl-C reaches it on every platform.
await import('../apps/api/dist/main.js');

// Stopping npm by its process ID ends the shell between it and the server, but not the server.
const parent = process.ppid;
setInterval(() => process.ppid === parent || process.kill(process.pid, 'SIGTERM'), 1000).unref();
