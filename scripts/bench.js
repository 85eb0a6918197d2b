import { install, pnpm, turbo } from './workspace.js';

install();
turbo('build', '--output-logs=errors-only');
pnpm('exec', 'tsx', 'bench/index.ts', ...process.argv.slice(2).filter((word) => word !== '--'));
