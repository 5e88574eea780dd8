// `npm run bench` runs every benchmark, each in a process of its own; `npm run bench -- district` runs one.
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';

const ALL = [
  'printing',
  'serving',
  'options',
  'symbols',
  'formulas',
  'worksheets',
  'import',
  'pictures',
  'editor',
  'practice',
  'district',
  'unattended',
];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : ALL;

console.log(
  `Node ${process.version}, ${process.platform} ${process.arch}, ${availableParallelism()} cores`,
);
for (const name of chosen) {
  console.log(`\n## ${name}\n`);
  const { status } = spawnSync(process.execPath, [...process.execArgv, `bench/${name}.ts`], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
