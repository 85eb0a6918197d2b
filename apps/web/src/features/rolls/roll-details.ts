import type { Visibility } from '@offcuff/rules';

/** What the roll form adds to any game's choice and terms. */
export interface RollDetails {
  intent: string;
  termsHidden: boolean;
  visibility: Visibility;
  faces: number[] | undefined;
  opposingFaces: number[] | undefined;
}
