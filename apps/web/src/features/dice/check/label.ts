import type { Check } from '@offcuff/client';

export function labelOf(check: Check): string {
  switch (check.verdict) {
    case 'checked':
      return check.partly ? 'Partly checked' : 'Checked';
    case 'recomputed':
      return check.partly ? 'Partly recomputed' : 'Recomputed';
    case 'unchecked':
      return 'Unchecked';
    case 'mismatch':
      return 'Failed its check';
  }
}
