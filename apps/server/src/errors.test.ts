import { expect, test } from 'vitest';
import { loggable } from './errors';

function thrownBy(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    return error;
  }
}

test.each([
  thrownBy(() => JSON.parse('{"text": marmalade}')),
  Object.assign(new Error('invalid input syntax for type json: "marmalade"'), {
    detail: 'marmalade',
    code: '22P02',
  }),
  new Error('The database failed', {
    cause: new Error('Invalid call:\n    at marmalade\n{ text: marmalade }'),
  }),
  'marmalade',
])('what an error quotes stays out of the log (%#)', (error) => {
  expect(JSON.stringify(loggable(error))).not.toContain('marmalade');
});

test('what is left says what went wrong, and where', () => {
  const error = Object.assign(new RangeError('connect ECONNREFUSED'), { code: 'ECONNREFUSED' });
  expect(loggable(new Error('Failed', { cause: error }))).toMatchObject({
    message: 'Failed',
    stack: expect.stringContaining('errors.test.ts'),
    cause: { type: 'RangeError', code: 'ECONNREFUSED', message: 'connect ECONNREFUSED' },
  });
});
