import { install, turbo } from './workspace.js';

// npm passes a signal only to the shell it started us with, and Debian's dies without passing it on.
const shell = process.ppid;
const orphanWatch = setInterval(() => {
  if (process.ppid === shell || !process.env.npm_lifecycle_event) return;
  clearInterval(orphanWatch);
  process.kill(process.pid, 'SIGTERM');
}, 200).unref();

install();
turbo('build', '--output-logs=errors-only');

// npm drops the `--` before a script's flags, and pnpm passes it on.
if (process.argv[2] === '--') process.argv.splice(2, 1);
// The server takes over this process, so flags and signals reach it with nothing in between.
await import('../bin/offcuff.js');
