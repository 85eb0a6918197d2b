import type { Extension } from '@electric-sql/pglite';

/** The exit status with which PGlite's PostgreSQL reports an ordinary error. */
const ORDINARY_ERROR = 100;
const LAST_WORDS = /\b(?:PANIC|FATAL): +(.*)/;

type Runtime = Record<'_PostgresMainLoopOnce' | '_PostgresMainLongJmp', () => void>;

export interface DeathWatch {
  extension: Extension;
  onStderr: (line: string) => boolean;
  /** Dies with PostgreSQL's own reason if it gave one. */
  die(error: unknown): never;
}

/**
 * When PostgreSQL gives up, as it does if its log cannot be written, PGlite swallows the exception and calls it
 * again, for ever. No exception gets past that, so `end` must end the thread.
 */
export function watchForDeath(end: (reason: string) => never): DeathWatch {
  let lastWords: string | undefined;

  function die(error: unknown): never {
    // Emscripten throws plain objects.
    return end(lastWords ?? (error instanceof Error ? error.message : JSON.stringify(error)));
  }

  function guard(runtime: Runtime): void {
    for (const name of ['_PostgresMainLoopOnce', '_PostgresMainLongJmp'] as const) {
      const step = runtime[name];
      runtime[name] = (): void => {
        try {
          step();
        } catch (error) {
          if ((error as { status?: number }).status === ORDINARY_ERROR) throw error;
          die(error);
        }
      };
    }
  }

  const onAbort = (): never => die(new Error('PostgreSQL aborted'));
  return {
    die,
    extension: {
      name: 'death-watch',
      setup: (_pglite, options: { preRun: unknown[] }) =>
        Promise.resolve({ emscriptenOpts: { ...options, onAbort, preRun: [...options.preRun, guard] } }),
    },
    onStderr(line): boolean {
      lastWords = LAST_WORDS.exec(line)?.[1] ?? lastWords;
      return true;
    },
  };
}
