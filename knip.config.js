/** @type {import('knip').KnipConfig} */
export default {
  ignoreExportsUsedInFile: true,
  compilers: {
    // Knip's own reads only static imports, and dialogs are loaded with import() from the markup too.
    svelte: (source) =>
      [...source.matchAll(/\bimport [^;'.]+ from '[^']+';|import\('[^']+'\)/gm)]
        .map(([found]) => found)
        .join('\n'),
  },
  workspaces: {
    '.': {
      entry: ['scripts/test-suites.ts', 'examples/*.js'],
      // Used by the generated client, and run by our scripts.
      ignoreDependencies: ['@prisma/client', 'prisma', 'turbo'],
    },
    'apps/server': {
      entry: [
        'src/main.ts',
        'src/**/*-worker.ts',
        'src/store/database/testing/hold-database.ts',
        'src/**/*.test.ts',
      ],
    },
    // The compiler above hides which of a module's exports a component takes by import().
    'apps/web': {
      entry: [
        'src/**/*.test.ts',
        'src/pages/home/try-it.ts',
        'src/systems/*/sample/index.ts',
        'src/ui/Icon.svelte',
        'public/too-old.js',
      ],
    },
    'packages/client': { entry: ['src/public.ts', 'src/**/*.test.ts'] },
    'packages/*': { entry: ['src/**/*.test.ts'] },
    // The peers are a package of their own, which only the benchmark installs.
    bench: { entry: ['index.ts', 'sight/neighbour.ts'], ignore: ['peers/**'] },
    tests: {
      entry: [
        '**/*.test.ts',
        'screenshots.config.ts',
        'browser/screenshots.ts',
        'support/setup-*.ts',
        'tiny-game/vite.config.ts',
        'tiny-game/web/listing.ts',
      ],
    },
  },
};
