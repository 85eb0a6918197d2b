import type { Visibility } from '@offcuff/rules';
import { useTable } from '../table/context';
import { readFaces } from './typed-faces';

/** How any roll is to be made: who sees it, and whether on real dice. Make one while a component starts. */
export class RollManner {
  chosen = $state<Visibility>('public');
  typedFaces = $state('');
  private readonly table = useTable();

  /** `inPlaceOfPublic` is for a roll made during a whisper, which must not be made in the open. */
  constructor(readonly inPlaceOfPublic: () => Visibility | undefined = () => undefined) {}

  get visibility(): Visibility {
    return this.chosen === 'public' ? (this.inPlaceOfPublic() ?? 'public') : this.chosen;
  }

  set visibility(chosen: Visibility) {
    this.chosen = chosen;
  }

  /** For the fold that these settings are in, which must not hide what they will do to a roll. */
  get summary(): string {
    const secret = this.visibility !== 'public';
    if (this.faces) return secret ? 'Secret roll, on real dice' : 'Real dice are typed in';
    return secret ? 'Secret roll is on' : 'Secret roll or real dice';
  }

  /** For a game's own dice, which are d6. */
  get faces(): number[] | undefined {
    return this.facesFor(6);
  }

  /** Nothing while the GM has real dice turned off, since the field is then not on screen. */
  facesFor(sides: number): number[] | undefined {
    return this.table.settings.typedDice ? readFaces(this.typedFaces, sides) : undefined;
  }
}
