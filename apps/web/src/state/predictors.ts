import { clamp } from '@offcuff/rules';
import type { TableIntent } from '@offcuff/table';
import { edit, type Change, type Predictors } from './predictions';

type Node = Record<string, unknown>;

/** A copy with one value changed. A step into a list is an item's id. */
export function changedAt<Root>(
  root: Root,
  [step, ...rest]: readonly string[],
  change: (value: unknown) => unknown,
): Root {
  if (step === undefined) return change(root) as Root;
  if (Array.isArray(root))
    return (root as (Node | null)[]).map((item) =>
      item?.id === step ? changedAt(item, rest, change) : item,
    ) as Root;
  return root && { ...root, [step]: changedAt((root as Node)[step], rest, change) };
}

/** Those of the named fields that a command sets. */
export function given<Command, Key extends keyof Command>(
  command: Command,
  ...keys: Key[]
): { [One in Key]?: Exclude<Command[One], undefined> } {
  return Object.fromEntries(
    keys.flatMap((key) => (command[key] === undefined ? [] : [[key, command[key]]])),
  ) as never;
}

export function drop(id: string): Change {
  return [id, (): undefined => undefined];
}

/** What the commands that every table has are expected to do. A map and a game bring their own, to keep this small. */
export const PREDICTORS: Predictors<TableIntent> = {
  'table.set': ({ group, key, value }) => [
    edit('table', 'table', (table) => changedAt(table, [group, key], () => value)),
  ],
  'table.lock': ({ locked }) => [edit('table', 'table', () => ({ locked }))],
  'table.rename': ({ name }) => [edit('table', 'table', () => ({ name }))],
  'seat.rename': ({ seatId, name }) => [edit('seat', seatId, () => ({ name }))],

  'character.set': ({ characterId, path, value }) => [
    edit('character', characterId, (character) => changedAt(character, path, () => value)),
  ],
  'character.remove': ({ characterId, path, itemId }) => [
    edit('character', characterId, (character) =>
      changedAt(character, path, (list) => (list as Node[] | undefined)?.filter(({ id }) => id !== itemId)),
    ),
  ],

  'stage.write': ({ recordId, key, text }, seen) => [
    edit(seen.find('scene', recordId)?.type ?? 'card', recordId, () => ({ [key]: text })),
  ],
  'card.set': (command) => [
    edit('card', command.cardId, () => given(command, 'picture', 'clock', 'trait', 'hidden', 'seatIds')),
  ],
  'card.tick'({ cardId, by = 1 }, seen) {
    const clock = seen.find('card', cardId)?.clock;
    if (!clock) return [];
    return [
      edit('card', cardId, () => ({
        clock: { ...clock, filled: clamp(clock.filled + by, 0, clock.segments) },
      })),
    ];
  },
  'card.delete': ({ cardId }) => [drop(cardId)],
};
