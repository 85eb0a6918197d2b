import { run } from '../workspace.js';

run(process.execPath, ['node_modules/prisma/build/index.js', 'generate', '--no-hints'], {
  env: {
    ...process.env,
    // Generating never runs the native engine, but Prisma downloads it unless this names a file.
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    CHECKPOINT_DISABLE: '1',
  },
});
