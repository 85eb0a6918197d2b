import { expect, test } from 'vitest';
import { titleFromName } from './map-title';

test.each([
  ['red-tower_base.dd2vtt', 'Red tower base'],
  ['Half-sunk ship v1.2', 'Half-sunk ship v1.2'],
  ['église\0\ud800 🧙‍♀️.PNG', 'Église 🧙‍♀️'],
  ['_\u200b.png', 'Map'],
  [`${'🧙'.repeat(300)}.png`, '🧙'.repeat(200)],
])('%j gives a title that can be saved', (name, title) => {
  expect(titleFromName(name)).toBe(title);
});
