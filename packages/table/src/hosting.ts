/* What a server tells pages and programs about itself, and what its host may ask of it. */
import * as z from 'zod';

export const serverInfoSchema = z.object({
  version: z.string(),
  needsHostKey: z.boolean(),
  /** The caller came through a shared address, and there is no key for the host to give out. */
  inviteOnly: z.boolean(),
});

export const addressesSchema = z.object({
  publicUrl: z.string().nullable(),
  lan: z.array(z.string()),
  /** `down` means that it has stopped, and is being started again. */
  tunnel: z.enum(['off', 'missing', 'starting', 'up', 'down']),
});

export const sharingSchema = addressesSchema.extend({
  /** Why the tunnel is missing or down. */
  problem: z.string().nullable(),
  /** An address that the host already had. */
  ownAddress: z.string().nullable(),
});

const limitField = (field: z.ZodNumber): z.ZodNullable<z.ZodNumber> => field.min(0).max(1e9).nullable();

/** Null is no limit. */
export const hostLimitsSchema = z.object({ tables: limitField(z.int()), megabytes: limitField(z.number()) });

export const hostedTableSchema = z.object({
  id: z.string(),
  tableName: z.string(),
  system: z.string(),
  gameName: z.string().optional().describe('Set for a game that the GM has defined.'),
  gmName: z.string(),
  playedAt: z.string(),
  bytes: z.int(),
});

export const hostReportSchema = z.object({
  /** One page of them, most recently played first. */
  tables: z.array(hostedTableSchema),
  count: z.int(),
  bytes: z.int(),
  /** Null with PostgreSQL, whose disk the server cannot see. */
  freeBytes: z.int().nullable(),
  limits: hostLimitsSchema,
});

export type ServerInfo = z.infer<typeof serverInfoSchema>;
export type Addresses = z.infer<typeof addressesSchema>;
export type Sharing = z.infer<typeof sharingSchema>;
export type HostLimits = z.infer<typeof hostLimitsSchema>;
export type HostedTable = z.infer<typeof hostedTableSchema>;
export type HostReport = z.infer<typeof hostReportSchema>;
