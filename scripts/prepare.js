// Runs before packing, and when Offcuff is installed from git.
import { build } from './build.js';
import { install, pnpm } from './workspace.js';

if (!process.env.OFFCUFF_BUILDING) {
  install();
  await build();
  // Only the package needs these, so `npm start` does not wait for them.
  pnpm('--silent', '--filter', '@offcuff/client', 'declarations');
}
