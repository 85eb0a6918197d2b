import { install, turbo } from './workspace.js';

install();
turbo(...process.argv.slice(2));
