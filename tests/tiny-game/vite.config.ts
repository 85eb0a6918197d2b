import { fileURLToPath } from 'node:url';
import app from '../../apps/web/vite.config';

const near = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Makes the one edit to the web app that the docs ask for, without touching its source. */
const register = {
  name: 'register-the-tiny-game',
  enforce: 'pre',
  transform: (code: string, id: string) =>
    id === near('../../apps/web/src/systems/index.ts')
      ? `import { listing as candle } from '${near('web/listing.ts')}';\n${code.replace('= [', '= [candle, ')}`
      : null,
};

export default {
  ...app,
  root: near('../../apps/web'),
  plugins: [register, ...app.plugins],
  resolve: { dedupe: ['svelte'] },
};
