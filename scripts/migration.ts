// `npm run migration -- NAME` writes the SQL that takes the migrations to the schema.
// `npm run migration -- --check` fails if there is any.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as engineGlue from '@prisma/schema-engine-wasm/schema_engine_bg';
import { PrismaPGlite } from 'pglite-prisma-adapter';

const migrations = readdirSync('prisma/migrations').sort();

async function missingSql(): Promise<string | null> {
  const database = await PGlite.create({ extensions: { pg_trgm } });
  for (const name of migrations) {
    await database.exec(readFileSync(`prisma/migrations/${name}/migration.sql`, 'utf8'));
  }

  const { instance } = await WebAssembly.instantiate(
    readFileSync('node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm'),
    { './schema_engine_bg.js': engineGlue },
  );
  engineGlue.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();

  const files = readdirSync('prisma/schema').map((path) => ({
    path,
    content: readFileSync(`prisma/schema/${path}`, 'utf8'),
  }));
  const engine = await engineGlue.SchemaEngine.new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => undefined,
    bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database)),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}

const argument = process.argv[2] ?? '';
if (!/^(--check|[a-z0-9_]+)$/.test(argument)) {
  console.error('Name the migration in lower case: npm run migration -- add_deck_notes');
  process.exit(1);
}

const sql = await missingSql();
if (sql === null) {
  console.log('The migrations match the schema.');
} else if (argument === '--check') {
  console.error(`The schema has changes that no migration makes:\n\n${sql}`);
  process.exit(1);
} else {
  const folder = `prisma/migrations/${String(migrations.length + 1).padStart(4, '0')}_${argument}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, sql);
  console.log(`Wrote ${folder}/migration.sql. Read it before you commit it.`);
}
process.exit(0);
