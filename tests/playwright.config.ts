import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './support/programs';

export default defineConfig({
  testDir: 'browser',
  testMatch: '*.spec.ts',
  outputDir: 'test-results',
  workers: '100%',
  fullyParallel: true,
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 10_000 },
  use: {
    actionTimeout: 10_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        // Plain HTTP under any name but localhost is an insecure context, as on a GM's home network.
        '--host-resolver-rules=MAP table.test 127.0.0.1',
        ...CHROMIUM_FLAGS,
      ],
    },
  },
});
