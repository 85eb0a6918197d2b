import * as z from 'zod';
import { idField } from '../../fields';
import { isSecret } from '../../game/character';
import type { Game } from '../../game/game';
import type { BoardRules, Turn } from '../../game/system';
import { byId } from '../../lists';

export const TEAMS = ['heroes', 'rivals'] as const;
export type Team = (typeof TEAMS)[number];

const combatantSchema = z.object({
  /** The character's. */
  id: idField(),
  team: z.enum(TEAMS),
  /** An id that changes when the character rests. A loss that is still to be taken is dropped once it changes. */
  stint: idField(),
  acted: z.boolean(),
  /** What a foe has declared. The name is here for those who cannot see its sheet. */
  declared: z.object({ traitId: idField(), name: z.string() }).nullable(),
});

export const boardSchema = z.object({
  conflict: z
    .object({
      round: z.int(),
      combatants: z.array(combatantSchema),
      conceded: z.enum(TEAMS).nullable(),
      winner: z.enum(TEAMS).nullable(),
    })
    .nullable(),
  /** Help that has been agreed, under the helper's id. */
  help: z.array(z.object({ id: idField(), traitId: idField(), forId: idField() })),
  /** The 6s that each team rolled in the latest conflict. */
  sixes: z.array(z.object({ id: idField(), team: z.enum(TEAMS), count: z.int() })),
  /** Temperaments pinned on creatures, under the creature's id. */
  temperaments: z.array(z.object({ id: idField(), total: z.int(), hidden: z.boolean() })),
  rumours: z.array(z.object({ id: idField(), about: z.string(), text: z.string(), revealed: z.boolean() })),
  /** The party members who fought each foe that has left its conflict and not yet been searched. */
  fought: z.array(z.object({ id: idField(), fighterIds: z.array(idField()) })).optional(),
  /** Treasure that was found and then put aside, under its foe's id. */
  hoards: z
    .array(
      z.object({
        id: idField(),
        name: z.string(),
        coin: z.int(),
        items: z.int(),
        fighterIds: z.array(idField()),
      }),
    )
    .optional(),
});

export type Board = z.infer<typeof boardSchema>;
export type Conflict = NonNullable<Board['conflict']>;
export type Combatant = z.infer<typeof combatantSchema>;

export function otherTeam(team: Team): Team {
  return team === 'heroes' ? 'rivals' : 'heroes';
}

/** The conflict, while it is still being fought. */
export function liveConflict({ conflict }: Board): Conflict | undefined {
  return conflict?.winner === null ? conflict : undefined;
}

/** A character's part in the conflict, while it is still being fought. */
export function liveCombatant(board: Board, characterId: string | null): Combatant | undefined {
  return byId(liveConflict(board)?.combatants ?? [], characterId);
}

export const board = {
  schema: boardSchema,
  initial: { conflict: null, help: [], sixes: [], temperaments: [], rumours: [] },
  project({ conflict, help, temperaments, rumours }, _viewer, character): Board {
    const shown = ({ id }: { id: string }): boolean => {
      const one = character(id);
      return one !== undefined && !isSecret(one);
    };
    return {
      conflict: conflict && { ...conflict, combatants: conflict.combatants.filter(shown) },
      help: help.filter((offer) => shown(offer) && shown({ id: offer.forId })),
      // The count of 6s would give away the faces of hidden rolls.
      sixes: [],
      temperaments: temperaments.filter((pinned) => !pinned.hidden && shown(pinned)),
      rumours: rumours.filter(({ revealed }) => revealed),
    };
  },
  asPrep: ({ rumours }): Partial<Board> => ({ rumours: rumours.map((one) => ({ ...one, revealed: false })) }),
  turn(board): Turn | undefined {
    const conflict = liveConflict(board);
    const waiting = conflict?.combatants.filter(({ id, acted }) => !acted && !byId(board.help, id)) ?? [];
    return conflict && { round: conflict.round, characterIds: waiting.map(({ id }) => id) };
  },
} satisfies BoardRules<Game & { board: Board }>;
