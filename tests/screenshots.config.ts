import { defineConfig } from '@playwright/test';
import config from './playwright.config';

/** The manual's pictures are played apart from the tests, by `pnpm screenshots`. */
export default defineConfig(config, {
  testMatch: 'screenshots.ts',
  // Four browsers draw a map at once, two of them at double density.
  timeout: 400_000,
  expect: { timeout: 40_000 },
  use: { actionTimeout: 40_000 },
});
