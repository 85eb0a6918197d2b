import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findNginx } from './programs';

/** A real nginx on loopback, with the location block that the docs give. Returns a way to stop it. */
export async function startNginx(port: number, upstreamPort: string) {
  const folder = await mkdtemp(join(tmpdir(), 'offcuff-nginx-'));
  const location = await readFile(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8');
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${scratch.join(' ')}
       server { listen 127.0.0.1:${port};\n${location.replace(':4646', `:${upstreamPort}`)} } }`,
  );
  const nginx = spawn(findNginx(), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  return async () => {
    if (nginx.kill()) await once(nginx, 'exit');
    await rm(folder, { recursive: true, force: true });
  };
}
