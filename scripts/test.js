import { install, pnpm, turbo } from './workspace.js';

install();
turbo('build', '--output-logs=errors-only');
pnpm('exec', 'tsx', 'scripts/test-suites.ts');
