import { describe, expect, it } from 'vitest';
import { continued, madeSecret, marked, pictureName, wrapped, type Edit, type Typing } from './edits';

/** The selection is between ‹ and ›. */
function after(shown: string, edit: (typing: Typing) => Edit | undefined): string | undefined {
  const value = shown.replaceAll(/[‹›]/g, '');
  const made = edit({ value, selectionStart: shown.indexOf('‹'), selectionEnd: shown.indexOf('›') - 1 });
  return made && value.slice(0, made.start) + made.text + value.slice(made.end);
}

describe('the editor', () => {
  it.each([
    ['- [x] rope‹›', '- [x] rope\n- [ ] '],
    ['  9. rope‹›', '  9. rope\n  10. '],
    ['> [!secret]\n> a‹›', '> [!secret]\n> a\n> '],
    ['> a\n> ‹›', '> a\n\n'],
    ['‹›- rope', undefined],
    ['rope‹›', undefined],
  ])('takes Enter in %j', (shown, wanted) => {
    expect(after(shown, continued)).toBe(wanted);
  });

  it('puts marks on, and takes them off again', () => {
    expect(after('a ‹rope ›b', (typing) => wrapped(typing, '**'))).toBe('a **rope** b');
    expect(after('a **‹rope›** b', (typing) => wrapped(typing, '**'))).toBe('a rope b');
    expect(after('‹- a\nb\n›c', (typing) => marked(typing, '- [ ] '))).toBe('- [ ] a\n- [ ] b\nc');
    expect(after('- [x] a‹›', (typing) => marked(typing, '- [ ] '))).toBe('a');
  });

  it('makes only the selection secret', () => {
    expect(after('a ‹b› c', madeSecret)).toBe('a %%b%% c');
    expect(after('a\n‹b\n\nc›\nd', madeSecret)).toBe('a\n\n> [!secret]\n> b\n> \n> c\n\nd');
  });

  it('gives each picture a name of its own', () => {
    expect(pictureName('image.png', ['image.png'])).toBe('image 2.png');
    expect(pictureName('a [b]#1', [])).toBe('a b 1.png');
  });
});
