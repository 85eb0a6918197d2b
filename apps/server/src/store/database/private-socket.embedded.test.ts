import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { privateSocketPath } from './private-socket';

test.runIf(process.platform !== 'win32')(
  'the path is private, short under a long TMPDIR, and removable',
  async () => {
    vi.stubEnv('TMPDIR', `/${'long'.repeat(30)}`);
    onTestFinished(() => {
      vi.unstubAllEnvs();
    });
    const address = await privateSocketPath();
    expect(address.path.length).toBeLessThan(104);
    expect(statSync(dirname(address.path)).mode & 0o777).toBe(0o700);

    await address.remove();
    expect(existsSync(dirname(address.path))).toBe(false);
  },
);
