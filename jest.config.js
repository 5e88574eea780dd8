import { availableParallelism } from 'node:os';

const swc = {
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', tsx: true, decorators: true },
    experimental: { keepImportAttributes: true },
    transform: { legacyDecorator: true, react: { runtime: 'automatic' } },
  },
};

export default {
  roots: ['<rootDir>/apps', '<rootDir>/packages', '<rootDir>/scripts'],
  testMatch: ['**/*.test.ts?(x)'],
  modulePathIgnorePatterns: ['/\\.next/', '/out/'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: { '\\.tsx?$': ['@swc/jest', swc] },
  setupFiles: ['<rootDir>/scripts/seed-property-tests.js'],
  testTimeout: 120_000,
  // Each of the API's test files starts a database, which takes a core and does not give all memory back.
  maxWorkers: Math.min(4, availableParallelism()),
  workerIdleMemoryLimit: '1GB',
};
