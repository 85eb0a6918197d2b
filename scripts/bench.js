import { install, pnpm, turbo } from './workspace.js';

const [name = 'map', ...flags] = process.argv.slice(2).filter((word) => word !== '--');

install();
turbo('build', '--output-logs=errors-only');
pnpm('exec', 'tsx', `bench/${name}/index.ts`, ...flags);
