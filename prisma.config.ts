import { defineConfig } from 'prisma/config';

// Naming any existing file stops the CLI from downloading a native engine, which nothing here uses.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;

export default defineConfig({ schema: 'prisma/schema' });
