// Runs before packing, and when Offcuff is installed from git.
import { install, turbo } from './workspace.js';

if (!process.env.OFFCUFF_BUILDING) {
  install();
  turbo('build', '--output-logs=errors-only');
}
