import base from '../jest.config.js';

export default { ...base, rootDir: '..', roots: ['<rootDir>/system'], testTimeout: 600_000 };
