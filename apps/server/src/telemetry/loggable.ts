import { errorCode } from '../error-code';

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
