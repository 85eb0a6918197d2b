import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { codeSplitting, compileHints, dropUnusedCode, lightIcons } from './bundling.js';

// The Host header is kept, because the server compares it with Origin.
const server = { target: `http://127.0.0.1:${process.env.PORT ?? '4646'}`, changeOrigin: false };

export default defineConfig({
  // Relative addresses and hash routes let one build be served under any path.
  base: './',
  plugins: [svelte(), dropUnusedCode(), lightIcons(), compileHints()],
  build: {
    // The oldest that docs/hosting.md names. Chromium 103 is the one inside OBS 28 to 30.
    target: ['chrome103', 'firefox115', 'safari16.4', 'ios16.4'],
    manifest: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting } },
  },
  server: {
    proxy: { '/api': server, '/healthz': server, '/socket.io': { ...server, ws: true } },
  },
});
