import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { findPostgresBin } from './tests/support/programs.js';

const serverTests = ['apps/server/src/**/*.test.ts', 'tests/{server,saves}/**/*.test.ts'];
const serverTimeouts = { testTimeout: 30_000, hookTimeout: 60_000 };
const embeddedSetup = 'tests/support/setup-embedded.ts';
const postgresSetup = 'tests/support/setup-postgres.ts';

const unit: TestProjectInlineConfiguration = {
  test: {
    name: 'unit',
    include: ['packages/*/src/**/*.test.ts', 'apps/web/src/**/*.test.ts', 'scripts/**/*.test.ts'],
    testTimeout: 30_000,
  },
};

// Server tests run on both databases, unless named *.embedded.test.ts or *.postgres.test.ts.
const embedded: TestProjectInlineConfiguration = {
  test: {
    name: 'embedded',
    include: serverTests,
    exclude: ['**/*.postgres.test.ts'],
    globalSetup: embeddedSetup,
    ...serverTimeouts,
  },
};

const postgres: TestProjectInlineConfiguration = {
  test: {
    name: 'postgres',
    include: serverTests,
    exclude: ['**/*.embedded.test.ts'],
    globalSetup: postgresSetup,
    ...serverTimeouts,
  },
};

const processes: TestProjectInlineConfiguration = {
  test: {
    name: 'processes',
    include: ['tests/crash/**/*.test.ts'],
    globalSetup: postgresSetup,
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
};

// The timeout leaves room for a long run with SIMULATION_SEEDS.
const simulation: TestProjectInlineConfiguration = {
  test: { name: 'simulation', include: ['tests/simulation/**/*.test.ts'], testTimeout: 3_600_000 },
};

export default defineConfig({
  test: { projects: [unit, simulation, embedded, ...(findPostgresBin() ? [postgres] : []), processes] },
});
