import base from '../jest.config.js';

export default { ...base, rootDir: '..', roots: ['<rootDir>/e2e'], maxWorkers: 1 };
