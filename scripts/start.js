import { install, turbo } from './workspace.js';

install();
turbo('build', '--output-logs=errors-only');

// npm drops the `--` before a script's flags, and pnpm passes it on.
if (process.argv[2] === '--') process.argv.splice(2, 1);
// The server takes over this process, so flags and signals reach it with nothing in between.
await import('../bin/offcuff.js');
