import type { Visibility } from '@offcuff/rules';

/** How any roll is to be made: who sees it, and whether on real dice. */
export class RollManner {
  visibility = $state<Visibility>('public');
  typedFaces = $state('');

  /** For the fold that these settings are in, which must not hide that a roll will be secret. */
  get summary(): string {
    return this.visibility === 'public' ? 'Secret roll or real dice' : 'Secret roll is on';
  }

  /** What is not a number goes as null, for the server to refuse in words. */
  get faces(): number[] | undefined {
    const typed = this.typedFaces.trim();
    return typed
      ? typed
          .split(/[\s,;]+/)
          .filter(Boolean)
          .map(Number)
      : undefined;
  }
}
