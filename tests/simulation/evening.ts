import type { Move } from '../../packages/table/src/testing/random-moves';
import { Browser } from './browser';
import { LossyRelay } from './lossy-relay';
import { MemoryDatabase } from './memory-database';
import { NEXT_DOOR, TABLE, openingFor } from './opening';
import { outsiderOf, sealFoes, secretDice } from './secrets';
import { ServerProcess } from './server-process';
import { World } from './world';

/** Longer than a heartbeat and a poll together, which is the slowest way for a browser to learn of a commit. */
const LULL = 12_000;
/** Longer than the longest delay, so that nothing is still on its way. */
const STRAGGLING = 15_000;

/** One run of a seed: servers, browsers and a database, and the mishaps between moves. */
export class Evening {
  readonly world: World;
  readonly database: MemoryDatabase;
  readonly browsers: Browser[];
  /** Each move's `tag`, which stays with it whatever becomes of its id, is its place here. */
  readonly sent: { browser: Browser; type: string }[] = [];
  /** Each table's `seq` before the first move. */
  readonly openedAt: Map<string, number>;
  private readonly servers: ServerProcess[];
  private readonly start: () => ServerProcess;

  constructor(seed: number, twin: boolean) {
    const { game, table: opened, people } = openingFor(seed);
    const world = (this.world = new World(seed, twin ? secretDice(outsiderOf(seed)) : []));
    const { random } = world.faults;
    const tables = new Map([TABLE, ...NEXT_DOOR].map((id) => [id, opened.fork()]));
    this.database = new MemoryDatabase(tables);
    sealFoes(this.table, game, seed, twin);
    this.openedAt = new Map([...tables].map(([id, { state }]) => [id, state.seq]));

    const layout = (['embedded', 'one server', 'two servers'] as const)[random(0, 2)] ?? 'embedded';
    world.tally.add(layout);
    const relay = layout === 'two servers' && random(0, 1) === 0 ? new LossyRelay(world) : undefined;
    this.start = () => new ServerProcess(world, this.database, opened.game, layout !== 'embedded', relay);
    this.servers = Array.from({ length: layout === 'two servers' ? 2 : 1 }, this.start);
    const anyServer = () => this.servers[random(0, this.servers.length - 1)] as ServerProcess;
    const neighbours = random(0, 3) === 0;
    this.browsers = people
      .filter(({ tableId }) => neighbours || tableId === TABLE)
      .map((person) => new Browser(world, person, anyServer));
    if (random(0, 2) === 0) {
      world.tally.add('two tabs');
      this.browsers.push(...this.browsers.slice(0, 2).map((browser) => browser.newTab()));
    }
  }

  get table() {
    return this.database.table(TABLE);
  }

  browser(name: string, tableId = TABLE): Browser | undefined {
    return this.browsers.find(({ person }) => person.name === name && person.tableId === tableId);
  }

  async play([who, type, fields]: Move): Promise<void> {
    const { time, faults } = this.world;
    const tabs = this.browsers.filter(({ person }) => person.name === who && person.tableId === TABLE);
    const tab = tabs[faults.random(0, 1) % tabs.length];
    this.send(tab, type, fields);
    if (faults.random(0, 9) === 0) this.flurry(tab);
    if (faults.random(0, 3) === 0)
      for (const id of NEXT_DOOR) this.send(this.browser('GM', id), 'chat.say', { text: 'Next door' });
    await time.pass(faults.random(0, 30));
    this.mishaps();
    // People wait for a table that has stalled, or most moves would be stale when they arrived.
    await time.pass(faults.random(0, 90));
    for (let waits = 0; waits < 12 && this.unsent() > 2; waits++) await time.pass(1_000);
  }

  /** Ends the faults, and gives everyone time to catch up unaided. */
  async settle(): Promise<void> {
    const { time, faults } = this.world;
    faults.calm = true;
    for (let waits = 0; waits < 120 && this.unsent() > 0; waits++) await time.pass(1_000);
    await time.pass(STRAGGLING + LULL);
    // Someone who was shown out tries their link again, and everyone reads back to the start of the log.
    for (const browser of this.browsers) if (browser.client.status === 'dismissed') browser.reload();
    await time.pass(500);
    for (let pages = 0; pages < 20 && this.browsers.some(({ client }) => client.replica?.before); pages++) {
      for (const { client } of this.browsers) void client.loadOlder();
      await time.pass(500);
    }
  }

  private unsent(): number {
    return this.browsers.reduce((count, { client }) => count + client.unsent, 0);
  }

  private send(browser: Browser | undefined, type: string, fields: Move[2]): void {
    if (browser) void browser.client.send({ ...fields, type, tag: this.sent.push({ browser, type }) - 1 });
  }

  /** Quick dice-free commands. The clearing of fog is refused or not, by who sends it and what is on the stage. */
  private flurry(tab: Browser | undefined): void {
    const { faults } = this.world;
    const sceneId = this.table.all('scene')[0]?.id;
    for (let left = faults.random(2, 6); left > 0; left--) {
      if (faults.random(0, 3) === 0) this.send(tab, 'fog.fill', { sceneId, covers: false });
      else this.send(tab, 'chat.say', { text: 'Quick' });
    }
  }

  private mishaps(): void {
    const { time, faults } = this.world;
    const browser = this.browsers[faults.random(0, this.browsers.length - 1)];
    if (faults.strikes('page reloaded')) browser?.reload();
    else if (faults.random(0, 9) === 0) void browser?.client.loadOlder();
    if (faults.random(0, 5) === 0) {
      const choices = [...this.table.all('scene').map(({ id }) => id), 'character'];
      this.browser('GM')?.client.open([choices[faults.random(0, 99) % choices.length]]);
    }

    const place = faults.random(0, this.servers.length - 1);
    const server = this.servers[place];
    const replace = () => time.after(faults.random(1, 1_500), () => (this.servers[place] = this.start()));
    if (!server?.listening) return;
    if (faults.strikes('server crashed')) {
      server.crash();
      replace();
    } else if (faults.strikes('server restarted')) void server.stop().then(replace);
  }
}
