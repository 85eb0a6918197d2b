import { join } from 'node:path';
import { root } from '../workspace.js';
import { checkTableSize } from './table-size';

console.log(checkTableSize(join(root, 'apps/web/dist')));
