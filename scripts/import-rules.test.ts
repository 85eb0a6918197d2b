import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import type { ICruiseResult } from 'dependency-cruiser';
import { expect, onTestFinished, test } from 'vitest';
import { root } from './workspace.js';

const rules = 'packages/rules/src';
const table = 'packages/table/src';
const web = 'apps/web/src';

/** Importer, imported (after “type” if only for its types), and the rule that this breaks, if any. */
const imports: [string, string, string?][] = [
  ['packages/table/src/a.ts', `${rules}/b.ts`],
  [`${rules}/systems/index.ts`, `${rules}/systems/one/index.ts`],
  [`${web}/systems/one/index.ts`, `${rules}/systems/one/index.ts`],
  ['packages/table/src/a.test.ts', `${rules}/systems/one/index.ts`],
  [`${rules}/c.ts`, 'packages/table/src/a.ts', 'rules-imports-one-way'],
  [`${rules}/r.test.ts`, 'packages/table/src/testing/s.ts'],
  [`${rules}/t.test.ts`, 'packages/table/src/a.ts', 'rules-tests-import-only-the-test-table'],
  ['packages/table/src/d.ts', 'packages/client/src/e.ts', 'table-imports-one-way'],
  ['packages/client/src/f.ts', `${web}/g.ts`, 'client-imports-one-way'],
  [`${web}/H.svelte`, 'apps/server/src/i.ts', 'web-imports-one-way'],
  ['apps/server/src/j.ts', 'packages/client/src/e.ts', 'server-imports-one-way'],
  [`${rules}/k.ts`, 'node:fs', 'no-node-in-the-browser'],
  [`${web}/systems/two/index.ts`, `${rules}/systems/one/index.ts`, 'no-game-imports-another'],
  [`${web}/l.ts`, `${web}/systems/one/index.ts`, 'only-registries-name-a-game'],
  [`${table}/features/maps/u.ts`, `${table}/core/v.ts`],
  [`${table}/features/maps/u.ts`, `${table}/features/scenes/w.ts`],
  [`${table}/core/x.ts`, `type ${table}/features/scenes/w.ts`, 'core-names-no-feature'],
  [`${table}/features/scenes/y.ts`, `${table}/features/maps/u.ts`, 'features-import-only-those-below'],
  [`${rules}/m.ts`, `type ${rules}/n.ts`, 'no-cycles'],
  [`${rules}/n.ts`, `type ${rules}/m.ts`],
  [`${table}/core/play.ts`, `${table}/core/rulebook.ts`, 'no-runtime-cycles'],
  [`${table}/core/rulebook.ts`, `${table}/core/play.ts`],
  [`${rules}/o.ts`, `${rules}/testing/p.ts`, 'source-never-imports-tests'],
  [`${rules}/q.ts`, 'no-such-package', 'resolvable'],
];

test('each import rule catches what it should, and nothing else', () => {
  const tree = mkdtempSync(join(tmpdir(), 'offcuff-imports-'));
  onTestFinished(() => rmSync(tree, { recursive: true }));
  function append(file: string, text: string) {
    mkdirSync(dirname(join(tree, file)), { recursive: true });
    writeFileSync(join(tree, file), text, { flag: 'a' });
  }
  for (const [from, imported] of imports) {
    const to = imported.replace('type ', '');
    const isFile = to.endsWith('.ts');
    if (isFile) append(to, '');
    const line = `import ${to === imported ? '' : 'type { T } from '}'${isFile ? `./${posix.relative(posix.dirname(from), to)}` : to}';\n`;
    append(from, from.endsWith('.svelte') ? `<script lang="ts">${line}</script>` : line);
  }

  const cruiser = join(root, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [
    '--config',
    join(root, '.dependency-cruiser.js'),
    '--output-type',
    'json',
    'apps',
    'packages',
  ];
  const { stdout } = spawnSync(process.execPath, [cruiser, ...args], { cwd: tree, encoding: 'utf8' });

  const { violations } = (JSON.parse(stdout) as ICruiseResult).summary;
  const expected = imports.flatMap(([from, , rule]) => (rule ? [`${from} ${rule}`] : []));
  expect(violations.map(({ from, rule }) => `${from} ${rule.name}`).sort()).toEqual(expected.sort());
});
