export interface Party {
  /** The GM and the players, who take turns to roll. */
  seated: number;
  spectators: number;
}

export interface Clients {
  /** `answered` is called when the roller's own answer comes, where there is such a thing. */
  roll(seat: number, answered?: () => void): void;
  close(): void;
}

/** Connects one table's clients. `delivered` is called each time that one of them gets a roll, with its size. */
export type Seating = (url: string, party: Party, delivered: (bytes: number) => void) => Promise<Clients>;

export interface Contender {
  name: string;
  /** What Node runs. It gets PORT and DATABASE_URL, and prints "ready". */
  script: string;
  onPostgres: boolean;
  /** Settings beyond those that every contender gets. */
  variables?: Record<string, string>;
  /** Its tables begin with their 100 entries. */
  prefilled?: true;
  seating(): Promise<Seating>;
}
