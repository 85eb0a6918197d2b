#!/usr/bin/env node
process.setSourceMapsEnabled(true);
await import('../apps/server/dist/main.js');
