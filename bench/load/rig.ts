import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../../tests/support/free-port';
import { startPostgres, type PostgresCluster } from '../../tests/support/postgres';
import type { Contender } from './contender';
import { ENTRIES, LoadedTable, inTime } from './table';
import { cpuOf } from './usage';

const SEATED_AT_ONCE = 8;
const SETTING_UP = 10 * 60_000;

/** Microseconds of CPU. */
export interface Cpu {
  server: number;
  database: number;
  load: number;
}

/** One contender in a process of its own, on loopback, with a PostgreSQL of its own. */
export class Rig {
  readonly tables: LoadedTable[] = [];
  private child: ChildProcess | undefined;

  private constructor(
    readonly contender: Contender,
    private readonly port: number,
    private readonly folder: string,
    private readonly postgres: PostgresCluster | undefined,
  ) {}

  /** Runs `work` with each contender started, and stops them all whatever happens. */
  static async using(contenders: Contender[], work: (rigs: Rig[]) => Promise<void>): Promise<void> {
    const rigs: Rig[] = [];
    try {
      for (const contender of contenders) {
        const folder = await mkdtemp(join(tmpdir(), 'offcuff-bench-'));
        const rig = new Rig(
          contender,
          await freePort(),
          folder,
          contender.onPostgres ? await startPostgres() : undefined,
        );
        rigs.push(rig);
        await rig.restart();
      }
      await work(rigs);
    } finally {
      for (const rig of rigs) await rig.dispose();
    }
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  get pid(): number {
    return this.child?.pid ?? NaN;
  }

  cpu(): Cpu {
    const { user, system } = process.cpuUsage();
    return {
      server: cpuOf(this.pid),
      database: this.postgres ? cpuOf(this.postgres.pid()) : 0,
      load: user + system,
    };
  }

  /** The size of the database's tables and indexes. Its write-ahead log is reused, and so is left out. */
  diskBytes(): number {
    const folder = join(this.postgres?.dataDir ?? join(this.folder, 'database'), 'base');
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0)
      .reduce((total, size) => total + size, 0);
  }

  /** Runs one of the program's commands, such as `backup`, beside the server. */
  async run(command: string): Promise<void> {
    await promisify(execFile)(process.execPath, [this.contender.script, command], { env: this.env });
  }

  private get env(): NodeJS.ProcessEnv {
    return {
      HOST: '127.0.0.1',
      PORT: String(this.port),
      DATA_DIR: this.folder,
      DATABASE_URL: this.postgres?.url ?? '',
      RATE_LIMITS: 'off',
      NODE_ENV: 'production',
      ...this.contender.variables,
    };
  }

  async restart(): Promise<void> {
    await this.halt();
    // PROFILE names a folder for each server's CPU profile.
    const profiling = process.env.PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`] : [];
    const child = spawn(process.execPath, [...profiling, this.contender.script], {
      env: this.env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.child = child;
    const abandon = (): void => void child.kill('SIGKILL');
    process.once('exit', abandon);
    child.once('exit', () => process.off('exit', abandon));
    await inTime(
      new Promise((resolve) =>
        child.stdout.on('data', (text) => String(text).includes('ready') && resolve(0)),
      ),
    );
  }

  /** Opens tables of six, and fills each one's log, which also warms the server up. */
  async seat(count: number): Promise<void> {
    const seating = await this.contender.seating();
    while (this.tables.length < count) {
      const length = Math.min(SEATED_AT_ONCE, count - this.tables.length);
      this.tables.push(
        ...(await inTime(Promise.all(Array.from({ length }, () => LoadedTable.open(seating, this.url))))),
      );
    }
    await inTime(
      Promise.all(this.tables.map((table) => table.fill(this.contender.prefilled ? 1 : ENTRIES))),
      SETTING_UP,
    );
  }

  private async halt(): Promise<void> {
    const { child } = this;
    if (child?.exitCode !== null || child.signalCode !== null) return;
    child.kill('SIGTERM');
    await inTime(once(child, 'exit'), 10_000).catch(() => child.kill('SIGKILL'));
  }

  private async dispose(): Promise<void> {
    for (const { clients } of this.tables) clients.close();
    await this.halt();
    await this.postgres?.stop();
    await rm(this.folder, { recursive: true, force: true });
  }
}
