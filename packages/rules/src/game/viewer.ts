export type Role = 'gm' | 'player' | 'spectator';

export interface Viewer {
  role: Role;
  /** Null for a spectator. */
  seatId: string | null;
}

export interface Actor extends Viewer {
  role: 'gm' | 'player';
  seatId: string;
  name: string;
  color: number;
}
