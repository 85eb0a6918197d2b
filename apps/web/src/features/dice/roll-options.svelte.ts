import type { Attempt, Visibility } from '@offcuff/rules';
import { useTable } from '../../state/context';
import { Draft } from '../../ui/draft.svelte';
import { readFaces } from './typed-faces';

interface TypedFaces {
  own: string;
  opposing: string;
}

/** Holds who will see a roll, and any faces typed in from real dice. Create one while a component initialises. */
export class RollOptions {
  chosen = $state<Visibility>('public');
  private readonly draft: Draft<TypedFaces>;
  private readonly table = useTable();

  /**
   * `form` names a form that comes back after a reload, so that its faces do too. Any other form has no name,
   * or its faces would turn up in a later roll.
   * `inPlaceOfPublic` is for a roll made during a whisper, which must not be made in the open.
   */
  constructor(
    form: string | undefined,
    readonly inPlaceOfPublic: () => Visibility | undefined = () => undefined,
  ) {
    this.draft = new Draft(form && `faces:${form}`, { own: '', opposing: '' });
  }

  get typed(): TypedFaces {
    return this.draft.value;
  }

  get visibility(): Visibility {
    return this.chosen === 'public' ? (this.inPlaceOfPublic() ?? 'public') : this.chosen;
  }

  set visibility(chosen: Visibility) {
    this.chosen = chosen;
  }

  /** Labels the collapsed section that holds these options, so that an option that is on can still be seen. */
  get summary(): string {
    const secret = this.visibility !== 'public';
    if (this.faces) return secret ? 'Secret roll, on real dice' : 'Real dice are typed in';
    return secret ? 'Secret roll is on' : 'Secret roll or real dice';
  }

  /** For a game's own dice, which are d6. */
  get faces(): number[] | undefined {
    return this.facesFor(6);
  }

  get opposingFaces(): number[] | undefined {
    return this.read(this.typed.opposing, 6);
  }

  facesFor(sides: number): number[] | undefined {
    return this.read(this.typed.own, sides);
  }

  forgetFaces(): void {
    Object.assign(this.typed, { own: '', opposing: '' });
  }

  /** Sends a roll and clears the typed faces. They are restored if the roll is refused. */
  async send<Result>(roll: () => Promise<Attempt<Result>>): Promise<Attempt<Result>> {
    const attempt = await this.draft.send(roll);
    if (!attempt.refusal) this.forgetFaces();
    return attempt;
  }

  /** Typed faces are ignored while the GM has real dice turned off, because their field is then hidden. */
  private read(typed: string, sides: number): number[] | undefined {
    return this.table.settings.typedDice ? readFaces(typed, sides) : undefined;
  }
}
