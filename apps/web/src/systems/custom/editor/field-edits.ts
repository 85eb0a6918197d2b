import type { Effect, Field, FieldOf } from '@offcuff/rules/custom/definition';
import { withPart, type DraftField, type GameDraft } from './draft';
import { nameFrom, ownNames, unused, withFieldsRenamed } from './names';

export type FieldType = Field['type'];
export type DownWhen = 'never' | 'full' | 'empty';

export const FIELD_TYPES: Record<FieldType, string> = {
  number: 'Number',
  track: 'Track',
  text: 'Text',
  list: 'List',
  choice: 'Choice',
  checkbox: 'Checkbox',
  derived: 'Worked out',
};

const STARTS: { [Type in FieldType]: Omit<FieldOf<Type>, 'id' | 'label' | 'type'> } = {
  number: { min: 0, max: 10, start: 0 },
  track: { max: 5 },
  text: {},
  list: {},
  choice: { options: ['First', 'Second'].map((label, value) => ({ label, value })) },
  checkbox: {},
  derived: { formula: '10' },
};

export function isChangeable({ type }: Field): boolean {
  return type === 'number' || type === 'track' || type === 'checkbox';
}

export function takesPoints({ type }: Field): boolean {
  return type === 'number' || type === 'list';
}

/** “Grit 2” beside “Grit”. */
export function unusedLabel(label: string, items: readonly { label: string }[]): string {
  return unused(label.slice(0, 190), new Set(items.map((item) => item.label)), ' ');
}

function fieldName({ fields, rolls }: GameDraft, label: string, except?: Field): string {
  const others = fields.flatMap((field) => (field === except ? [] : field.id));
  return unused(nameFrom(label), new Set([...others, ...rolls.flatMap(ownNames)]));
}

/** Changes each list of fields that the game has. `fits` says whether a field may be in that list. */
function withLists(
  draft: GameDraft,
  change: (ids: string[], fits: (field: Field) => boolean) => string[],
): GameDraft {
  const { rolls, foeFields, budget } = draft;
  return {
    ...draft,
    rolls: rolls.map((roll) => ({
      ...roll,
      ask: roll.ask?.map((ask) => {
        if (!ask.among) return ask;
        const among = change(ask.among, ({ type }) => type !== 'text');
        return { ...ask, among, start: among.find((id) => id === ask.start) };
      }),
    })),
    foeFields: foeFields && change(foeFields, () => true),
    budget: budget && { ...budget, fields: change(budget.fields, takesPoints) },
  };
}

function withInserted(draft: GameDraft, place: number, field: DraftField): GameDraft {
  const label = unusedLabel(field.label, draft.fields);
  const added = { ...field, id: fieldName(draft, label), label, storedAs: undefined };
  return { ...draft, fields: draft.fields.toSpliced(place, 0, added) };
}

export function withNewField(draft: GameDraft, type: FieldType): GameDraft {
  const field = { id: '', label: FIELD_TYPES[type], type, ...STARTS[type] } as Field;
  return withInserted(draft, draft.fields.length, field);
}

/** The copy comes next on the sheet, and is offered wherever the first is. */
export function withFieldCopied(draft: GameDraft, place: number, label?: string): GameDraft {
  const field = draft.fields[place];
  if (!field) return draft;
  const next = withInserted(draft, place + 1, { ...field, label: label ?? field.label });
  const copy = next.fields[place + 1]?.id ?? '';
  return withLists(next, (ids) => ids.flatMap((id) => (id === field.id ? [id, copy] : id)));
}

/** The numbers that some roll offers, or all of them while no roll offers any. */
export function statsOf({ fields, rolls }: GameDraft): Field[] {
  const offered = new Set(rolls.flatMap(({ ask = [] }) => ask.flatMap(({ among = [] }) => among)));
  const numbers = fields.filter(({ type }) => type === 'number');
  const stats = numbers.filter(({ id }) => offered.has(id));
  return stats.length > 0 ? stats : numbers;
}

export function withNewStat(draft: GameDraft): GameDraft {
  const last = statsOf(draft).at(-1);
  if (!last)
    return withInserted(draft, draft.fields.length, {
      id: '',
      label: 'Stat',
      type: 'number',
      min: -1,
      max: 3,
      start: 0,
    });
  const place = draft.fields.indexOf(last);
  return withPart(withFieldCopied(draft, place, 'Stat'), ['fields', place + 1, 'help'], undefined);
}

/** Tokens show it, foes have it, a rest clears it, and whoever fills it is down. */
export function withHarmTrack(draft: GameDraft): GameDraft {
  const place = draft.fields.length;
  const next = withInserted(draft, place, {
    id: '',
    label: 'Harm',
    type: 'track',
    max: 4,
    refills: ['rest'],
  });
  const track = next.fields[place] as FieldOf<'track'>;
  const foeFields = draft.foeFields && [...draft.foeFields, track.id];
  return withDown({ ...next, foeFields, tokenTrack: draft.tokenTrack ?? track.id }, track, 'full');
}

export function withFieldLabel(draft: GameDraft, place: number, label: string): GameDraft {
  const field = draft.fields[place];
  if (!field) return draft;
  const next = withPart(draft, ['fields', place, 'label'], label);
  return label.trim() ? withFieldsRenamed(next, new Map([[field.id, fieldName(draft, label, field)]])) : next;
}

/** Takes a field out of every list that it no longer belongs in. A formula that needs it is left to show a mistake. */
function withReplaced(draft: GameDraft, place: number, ...replacement: [DraftField] | []): GameDraft {
  const [old, [field]] = [draft.fields[place], replacement];
  let next: GameDraft = { ...draft, fields: draft.fields.toSpliced(place, 1, ...replacement) };
  if (old?.type === 'track') next = withDown(next, old, 'never');
  if (next.tokenTrack === old?.id) next = { ...next, tokenTrack: undefined };
  return withLists(next, (ids, fits) => ids.filter((id) => id !== old?.id || (field && fits(field))));
}

export function withoutField(draft: GameDraft, place: number): GameDraft {
  return withReplaced(draft, place);
}

export function withFieldType(draft: GameDraft, place: number, type: FieldType): GameDraft {
  const { id, label, help, group, storedAs } = draft.fields[place] ?? {};
  return withReplaced(draft, place, {
    id,
    label,
    help,
    group,
    storedAs,
    type,
    ...STARTS[type],
  } as DraftField);
}

function downConditions({ id, max }: FieldOf<'track'>): Record<'full' | 'empty', string> {
  const length = String(max).trim();
  const isPlain = /^[^/.<>=]*$/.test(length) && !/\b(and|or|not)\b/i.test(length);
  return { full: `@${id} >= ${isPlain ? length : `floor(${length})`}`, empty: `@${id} = 0` };
}

export function downWhen({ down = '' }: GameDraft, track: FieldOf<'track'>): DownWhen {
  const { full, empty } = downConditions(track);
  const parts = down.split(' or ');
  return parts.includes(full) ? 'full' : parts.includes(empty) ? 'empty' : 'never';
}

/** Any other way of being down stays. */
export function withDown(draft: GameDraft, track: FieldOf<'track'>, when: DownWhen): GameDraft {
  const conditions = downConditions(track);
  const others = draft.down?.split(' or ').filter((part) => !Object.values(conditions).includes(part)) ?? [];
  return {
    ...draft,
    down: [...others, ...(when === 'never' ? [] : [conditions[when]])].join(' or ') || undefined,
  };
}

/** Whoever was down when the track was full still is at its new length. */
export function withTrackLength(draft: GameDraft, place: number, max: string): GameDraft {
  const track = draft.fields[place];
  if (track?.type !== 'track') return draft;
  const next = withPart(draft, ['fields', place, 'max'], max);
  return downWhen(draft, track) === 'full'
    ? withDown(withDown(next, track, 'never'), { ...track, max }, 'full')
    : next;
}

/**
 * Left alone, whoever was down at the far end of the track would now start there, and harm would heal them.
 * So being down changes ends, and a plain number or handful of dice that is dealt to a target changes its sign.
 */
export function withTrackStart(draft: GameDraft, place: number, startsFull: boolean): GameDraft {
  const track = draft.fields[place];
  if (track?.type !== 'track') return draft;
  const next = withPart(draft, ['fields', place, 'start'], startsFull ? 'max' : undefined);
  if (downWhen(draft, track) !== (startsFull ? 'full' : 'empty')) return next;
  const turned = (effect: Effect): Effect => {
    const add = String(effect.add).trim();
    if (effect.field !== track.id || effect.on !== 'target' || !/^-?\d*d?\d+$/.test(add)) return effect;
    return { ...effect, add: add.startsWith('-') ? add.slice(1) : `-${add}` };
  };
  const rolls = draft.rolls.map((roll) => ({
    ...roll,
    outcomes: roll.outcomes.map((outcome) => ({ ...outcome, effects: outcome.effects?.map(turned) })),
  }));
  return withDown({ ...next, rolls }, track, startsFull ? 'empty' : 'full');
}
