import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { Counter, Gauge, Histogram, Registry, collectDefaultMetrics } from 'prom-client';
import { errorCode, StartupError } from './errors';

/** What the server counts. Without a metrics port, nothing does. */
export interface Meter {
  /** `outcome` is "ok", or a refusal's code. */
  command(outcome: string, seconds: number): void;
  batch(commits: number): void;
  slowClientDropped(): void;
  blanked(): void;
}

export const NO_METER: Meter = {
  command: () => undefined,
  batch: () => undefined,
  slowClientDropped: () => undefined,
  blanked: () => undefined,
};

/** Prometheus metrics, on a port of their own so that no proxy in front of the tables exposes them. */
export class Metrics implements Meter {
  private readonly registry = new Registry();
  private readonly registers = [this.registry];
  private readonly commands = new Histogram({
    name: 'offcuff_command_seconds',
    help: 'From receiving a command to answering it',
    labelNames: ['outcome'],
    buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: this.registers,
  });
  private readonly batches = new Histogram({
    name: 'offcuff_batch_commits',
    help: 'Commits written in one statement',
    buckets: [1, 2, 5, 20, 100, 500],
    registers: this.registers,
  });
  private readonly dropped = new Counter({
    name: 'offcuff_slow_clients_dropped_total',
    help: 'Connections closed for not keeping up',
    registers: this.registers,
  });
  private readonly blankings = new Counter({
    name: 'offcuff_blankings_total',
    help: 'Pieces and tiles of maps encoded with the unseen parts black',
    registers: this.registers,
  });
  private server: Server | undefined;

  command(outcome: string, seconds: number): void {
    this.commands.observe({ outcome }, seconds);
  }

  batch(commits: number): void {
    this.batches.observe(commits);
  }

  slowClientDropped(): void {
    this.dropped.inc();
  }

  blanked(): void {
    this.blankings.inc();
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: this.registers,
      collect: () => gauge.set(read()),
    });
  }

  async listen(host: string, port: number): Promise<void> {
    collectDefaultMetrics({ register: this.registry });
    this.server = createServer(({ url }, response) => {
      if (url !== '/metrics') response.writeHead(404).end();
      else
        void this.registry
          .metrics()
          .then((text) => response.writeHead(200, { 'content-type': this.registry.contentType }).end(text));
    });
    await once(this.server.listen(port, host), 'listening').catch((error: unknown) => {
      throw new StartupError(
        `Metrics cannot be served on ${host}:${port} (${errorCode(error) ?? 'failed'}). Check METRICS_HOST and METRICS_PORT.`,
      );
    });
  }

  close(): void {
    this.server?.close().closeAllConnections();
  }
}
