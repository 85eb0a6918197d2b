import { hashOf } from '@offcuff/rules';
import * as z from 'zod';
import { defineRecord, pick, timeField } from '../../core/record';
import { seatIdField } from '../../core/table';

const seatLinkSchema = z.object({
  hash: z.string(),
  /** It works once, and signs out every other device. */
  rescue: z.boolean(),
  /** The host's links have no maker, and links stored by 0.1.0 have neither a maker nor a time. */
  makerId: z.string().optional(),
  madeAt: timeField.optional(),
});

export type SeatLink = z.infer<typeof seatLinkSchema>;

/** The links that can still open a seat, oldest first, for the GMs and whoever sits there. */
export interface OpenLinks {
  id: string;
  type: 'links';
  seatId: string;
  links: (Omit<SeatLink, 'hash'> & { id: string })[];
}

export function keysId(seatId: string): string {
  return `keys:${seatId}`;
}

/** Names a link in lists and commands, without giving away its hash. */
export function linkId({ hash }: SeatLink): string {
  return hashOf(hash).slice(0, 16);
}

/** Hashes of everything that opens a seat. */
export const keysRecord = defineRecord({
  type: 'keys',
  schema: z.object({
    id: z.string(),
    type: z.literal('keys'),
    seatId: seatIdField,
    tokens: z.array(z.string()),
    links: z.array(seatLinkSchema),
    /** The latest joins that came with an `id`, and so can be sent again. */
    joins: z.array(z.object({ hash: z.string(), at: timeField })).optional(),
  }),
  project({ id, seatId, links }, viewer): OpenLinks | null {
    if (links.length === 0 || (viewer.role !== 'gm' && viewer.seatId !== seatId)) return null;
    const open = links.map((link) => {
      const { rescue, makerId, madeAt } = link;
      return { id: linkId(link), rescue, makerId, madeAt };
    });
    return { id, type: 'links', seatId, links: open };
  },
  references: ({ seatId }) => ({ partOf: [seatId] }),
  undo: false,
  credential: true,
});

export const invitesRecord = defineRecord({
  type: 'invites',
  schema: z.object({
    id: z.literal('invites'),
    type: z.literal('invites'),
    player: z.string(),
    spectator: z.string(),
    signingKey: z.string(),
  }),
  project: (invites, { role }) => (role === 'gm' ? pick(invites, 'player', 'spectator') : null),
  undo: false,
  credential: true,
});

export type Invites = z.infer<typeof invitesRecord.schema>;
