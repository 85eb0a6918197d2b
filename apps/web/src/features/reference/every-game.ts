import page from '../../../../../docs/rules/README.md?raw';
import { parseRules } from './parse';

const sections = parseRules(page);

export const EVERY_GAME = sections.filter(({ chapter }) => chapter === 'Every game');
export const MARKS = sections.find(({ title }) => title === 'What the marks mean')?.text ?? '';
