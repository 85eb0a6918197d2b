import { byId } from '@offcuff/rules';
import type { Ask, Effect, RollDefinition, ThrowDefinition } from '@offcuff/rules/custom/definition';
import { PRESETS } from '@offcuff/rules/custom/presets';
import { withPart, type GameDraft } from './draft';
import { statsOf, unusedLabel, withHarmTrack } from './field-edits';
import { nameFrom, ownNames, unused, withOwnRenamed } from './names';

/** A name for a question or a throw, which nothing else in the roll's sight has. */
function ownName({ fields }: GameDraft, roll: RollDefinition, label: string, except?: string): string {
  const others = ownNames(roll).filter((id) => id !== except);
  return unused(nameFrom(label), new Set([...others, ...fields.map(({ id }) => id)]));
}

export function named<Part extends Ask | ThrowDefinition>(
  draft: GameDraft,
  roll: RollDefinition,
  part: Part,
): Part {
  return { ...part, id: ownName(draft, roll, part.id) };
}

export function statQuestion(draft: GameDraft): Ask {
  return { id: 'stat', label: 'With', among: statsOf(draft).map(({ id }) => id) };
}

function firstRoll(draft: GameDraft): RollDefinition {
  const blank = { id: '', label: '', throws: [], outcomes: [] };
  const stat = named(draft, blank, statQuestion(draft));
  const ask = stat.among?.length ? [stat] : [];
  const dice = named(draft, blank, {
    id: 'total',
    formula: ['2d6', ...ask.map(({ id }) => `@${id}`)].join(' + '),
  });
  return {
    ...blank,
    ask,
    throws: [dice],
    outcomes: [
      { id: '', label: 'You do it', tone: 'good', when: `@${dice.id} >= 10` },
      { id: '', label: 'You do it, at a cost', tone: 'mixed', when: `@${dice.id} >= 7` },
      { id: '', label: 'It goes wrong', tone: 'bad' },
    ],
  };
}

/** It is thrown and read like the game's first roll, and changes no sheet. */
export function withNewRoll(draft: GameDraft, label = 'Roll'): GameDraft {
  const { ask, costs, throws, outcomes } = draft.rolls[0] ?? firstRoll(draft);
  const roll = {
    id: '',
    label: unusedLabel(label, draft.rolls),
    ask,
    costs,
    throws,
    outcomes: outcomes.map((outcome) => ({ ...outcome, effects: undefined })),
  };
  // The line that an empty preset came with tells players that there are no rules.
  const isStale = PRESETS.some(
    ({ game }) => game.rolls.length === 0 && game.description === draft.description,
  );
  return { ...draft, ...(isStale && { description: undefined }), rolls: [...draft.rolls, roll] };
}

/** Adds one harm to an outcome's effects. It goes on the track that tokens show, which is made if there is none. */
export function withHarmDealt(draft: GameDraft, rollPlace: number, place: number): GameDraft {
  const next = draft.tokenTrack === undefined ? withHarmTrack(draft) : draft;
  const track = byId(next.fields, next.tokenTrack);
  const runsDown = track?.type === 'track' && (track.start === 'max' || track.start === Number(track.max));
  const harm: Effect = { field: track?.id ?? '', add: runsDown ? '-1' : '1', on: 'target' };
  const effects = next.rolls[rollPlace]?.outcomes[place]?.effects ?? [];
  return withPart(next, ['rolls', rollPlace, 'outcomes', place, 'effects'], [...effects, harm]);
}

/** It harms its target unless it goes badly. */
export function withNewAttack(draft: GameDraft): GameDraft {
  const place = draft.rolls.length;
  const next = withNewRoll(draft, 'Attack');
  return (next.rolls[place]?.outcomes ?? []).reduce(
    (so, { tone }, outcome) => (tone === 'bad' ? so : withHarmDealt(so, place, outcome)),
    next,
  );
}

/** Relabels a question or a throw. Its name in the roll's formulas follows. */
export function withOwnLabel(
  draft: GameDraft,
  rollPlace: number,
  list: 'ask' | 'throws',
  place: number,
  label: string | undefined,
): GameDraft {
  const roll = withPart(draft.rolls[rollPlace], [list, place, 'label'], label);
  const id = roll?.[list]?.[place]?.id;
  if (!roll || id === undefined) return draft;
  const renamed = label?.trim() ? withOwnRenamed(roll, id, ownName(draft, roll, label, id)) : roll;
  return withPart(draft, ['rolls', rollPlace], renamed);
}
