import { LIMITS } from '@offcuff/rules';

/** “red-tower_base.dd2vtt” is “Red tower base”. */
export function titleFromName(name: string): string {
  const stem = name.replace(/\.[a-z][a-z\d]{1,6}$/i, '');
  // In a name with spaces, a hyphen is a hyphen.
  const spaced = stem.includes(' ') ? stem : stem.replaceAll('-', ' ');
  const words = spaced.replace(/[_\s\p{Cc}\p{Surrogate}]+/gu, ' ').trim();
  const capitalised = words.replace(/^./u, (first) => first.toUpperCase());
  const title = Array.from(capitalised).slice(0, LIMITS.name).join('').trim();
  return /[^\s\p{Cf}]/u.test(title) ? title : 'Map';
}
