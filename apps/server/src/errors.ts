/** A reason not to start that the host can put right. The message is one plain line saying how. */
export class StartupError extends Error {}

export class FolderInUseError extends StartupError {
  constructor(folder: string) {
    super(`Another Offcuff is using ${folder}. Stop it, or set DATA_DIR to a different folder.`);
  }
}

/** The `code` of a system error (`ENOENT`) or of a PostgreSQL error (`28P01`), if it has one. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

const DEEPEST = 4;

export type Loggable = {
  type: string;
  message: string;
  stack: string;
  code?: string | undefined;
  cause?: Loggable;
};

/**
 * An error as the log may hold it. Databases and parsers quote what they choked on, which may be a token or
 * somebody's chat, so a message is kept only up to its first quotation, and an error's other fields not at all.
 */
export function loggable(error: unknown, depth = 0): Loggable {
  if (!(error instanceof Error)) return { type: typeof error, message: '', stack: '' };
  const { message, stack = '', cause } = error;
  return {
    type: error.constructor.name,
    code: errorCode(error),
    message: message.trim().replace(/["'`“{[\n][^]*/, '…'),
    stack: stack.slice(stack.indexOf(message) + message.length).replace(/^(?! {4}at ).*\n?/gm, ''),
    ...(cause !== undefined && depth < DEEPEST && { cause: loggable(cause, depth + 1) }),
  };
}
