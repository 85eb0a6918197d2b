import { readFileSync } from 'node:fs';

const tests = '\\.test\\.ts$|/testing/';
const systems = '^(?:packages/rules|apps/web)/src/systems/';

const table = 'packages/table/src';

/** Each pair is two files of mutually recursive types. No other files may import each other, even for types. */
const RECURSIVE_TYPES = [
  [`${table}/core/play.ts`, `${table}/core/rulebook.ts`],
  ['apps/web/src/state/table.svelte.ts', 'apps/web/src/systems/view.ts'],
];

/** The features' folders, in the order of their list. */
const floors = /FEATURES = \[([^\]]*)\]/
  .exec(readFileSync(new URL(`${table}/features/index.ts`, import.meta.url), 'utf8'))[1]
  .match(/\w+/g)
  .map((name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`));

/** @type {(folder: string, allowed: string[]) => import('dependency-cruiser').IForbiddenRuleType} */
const layer = (folder, allowed) => ({
  name: `${folder.split('/')[1]}-imports-one-way`,
  severity: 'error',
  from: { path: `^${folder}/` },
  to: { path: '^(apps|packages)/', pathNot: [folder, ...allowed].map((path) => `^${path}/`) },
});

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    { ...layer('packages/rules', []), from: { path: '^packages/rules/', pathNot: tests } },
    {
      // A game is tested by playing it, at the table package's test table.
      ...layer('packages/rules', ['packages/table/src/testing']),
      from: { path: `^packages/rules/.*(${tests})` },
      name: 'rules-tests-import-only-the-test-table',
    },
    layer('packages/table', ['packages/rules']),
    layer('packages/client', ['packages/rules', 'packages/table']),
    layer('apps/web', ['packages/rules', 'packages/table', 'packages/client']),
    layer('apps/server', ['packages/rules', 'packages/table']),
    {
      name: 'no-node-in-the-browser',
      severity: 'error',
      from: { path: '^(packages/[^/]+|apps/web)/src/', pathNot: tests },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-game-imports-another',
      severity: 'error',
      from: { path: `${systems}([^/]+)/` },
      to: { path: `${systems}[^/]+/`, pathNot: `${systems}$1/` },
    },
    {
      name: 'only-registries-name-a-game',
      severity: 'error',
      from: { pathNot: [`${systems}[^/]+/`, `${systems}(index|throws)\\.ts$`, tests] },
      to: { path: `${systems}[^/]+/` },
    },
    {
      name: 'core-names-no-feature',
      severity: 'error',
      from: { path: `^${table}/core/`, pathNot: tests },
      to: { path: `^${table}/`, pathNot: `^${table}/core/` },
    },
    ...floors.map((feature, floor) => ({
      name: 'features-import-only-those-below',
      severity: 'error',
      from: { path: `^${table}/features/${feature}/`, pathNot: tests },
      to: {
        path: `^${table}/`,
        pathNot: `^${table}/(core|features/(${floors.slice(0, floor + 1).join('|')}))/`,
      },
    })),
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, via: { pathNot: `^(${RECURSIVE_TYPES.flat().join('|')})$` } },
    },
    {
      name: 'no-runtime-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    {
      name: 'source-never-imports-tests',
      severity: 'error',
      from: { path: '^(apps|packages)/', pathNot: tests },
      to: { path: [tests, '^tests/'] },
    },
    {
      // An import that cannot be followed would slip past every other rule.
      name: 'resolvable',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, pathNot: '^(svelte/internal|@lucide/svelte/icons)/' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules|/generated/|^(tests|scripts)/' },
    exclude: { path: '^(apps|packages)/[^/]+/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'svelte', 'types', 'default'],
    },
  },
};
