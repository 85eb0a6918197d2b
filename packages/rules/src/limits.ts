/** Every limit that a person can run into. docs/limits.md is the same list in words. */
export const LIMITS = {
  name: 200,
  message: 4_000,
  note: 50_000,
  commandId: 64,
  commandBytes: 1_000_000,
  listItems: 100,
  formula: { length: 500, depth: 20, dice: 1_000, sides: 1_000_000 },
  players: 50,
  spectators: 5_000,
  records: 20_000,
  devices: 20,
  logPage: 200,
  commands: { burst: 60, perSecond: 20 },
  newTablesPerHour: 60,
  failedInvitesPerMinute: 30,
} as const;
