import { context } from 'esbuild';

// The workspaces are bundled, since they ship as TypeScript; other packages load from node_modules.
const keepPackagesExternal = {
  name: 'keep-packages-external',
  setup(build) {
    build.onResolve({ filter: /^[@\w]/ }, ({ path, kind }) =>
      kind === 'entry-point' || path.startsWith('@deckwright/') ? null : { external: true },
    );
  },
};

const bundler = await context({
  absWorkingDir: import.meta.dirname,
  entryPoints: { main: 'src/main.ts', thread: 'src/threads/thread.ts' },
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  sourcemap: true,
  plugins: [keepPackagesExternal],
});

if (process.argv.includes('--watch')) {
  await bundler.watch();
} else {
  await bundler.rebuild();
  await bundler.dispose();
}
