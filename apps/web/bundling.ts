import type { Plugin, Rolldown } from 'vite';

const PURE_PACKAGES = /\/packages\/(rules|table)\/src\/.*\.ts$/;
const PACKAGES = /\/packages\/\w+\/src\//;
const MARKED = /\/node_modules\/marked\/lib\/marked\.esm\.js$/;
const SVELTE_CUSTOM_ELEMENTS = /\/node_modules\/svelte\/.*\/(custom-element|legacy-client)\.js$/;
const PAGE = /\/src\/pages\/[^/]+\/\w+Page\.svelte$/;
const TABLE = /\/src\/(pages\/table\/TablePage\.svelte|systems\/[^/]+\/index\.ts)$/;
const GAME = /\/web\/src\/systems\/[^/]+\//;
/** The small files of the rules that every table needs, to read a formula and to show a roll or a turn. */
const DICE = new RegExp(
  `/packages/rules/src/(${[
    'dice/(source|throws|check/shown)',
    'dice/notation/(arithmetic|formula|inline|modifiers|parse|roll|scanner|throw-dice|working)',
    'game/(roll|total)',
    'odds/roll-odds',
    'turns/turns',
  ].join('|')})\\.ts$`,
);
/** The smallest files of the rules, which nearly every screen needs. */
const BASICS = /\/packages\/rules\/src\/(arithmetic|limits|lists|refusal|words)\.ts$/;
/** Small files that every table needs, to hold its records and to tell which commands and entries have dice. */
const RECORDS = new RegExp(
  `/packages/(${[
    'table/src/(dice-free|throws|core/(difference|record-map))',
    'table/src/features/(chat/say|dice/roll|rolls/card)',
    'rules/src/(game/character|turns/roll-off|systems/throws)',
    'rules/src/systems/(grim/(fate-pool|regain)|wicked-grin/(temperament|treasure))',
  ].join('|')})\\.ts$`,
);
/** What reads a defined game's formulas and sheets, which its table and its editor both need. */
const DEFINED_GAME =
  /\/packages\/rules\/src\/systems\/custom\/(compile(-\w+)?|dice-formula|expression|faults|outcome|sheet|terms|values)\.ts$/;

type Program = ReturnType<Rolldown.PluginContext['parse']>;

/** Marks the value of each top-level variable as free of side effects, so that an unused one is dropped. */
function withPureValues(code: string, { body }: Program): string {
  return body
    .map((node) => (node.type === 'ExportNamedDeclaration' ? node.declaration : node))
    .flatMap((node) => (node?.type === 'VariableDeclaration' ? node.declarations : []))
    .flatMap(({ init }) => init ?? [])
    .reduceRight(
      (text, { start, end }) =>
        `${text.slice(0, start)}/* @__PURE__ */ (() => (${text.slice(start, end)}))()${text.slice(end)}`,
      code,
    );
}

/**
 * We use marked's lexer, and never its HTML. Its top-level statements hang every class on the `marked` function,
 * which would keep them all. With those and the other exports gone, importing more than `Lexer` fails the build.
 */
function lexerOnly(code: string, { body }: Program): string {
  return body
    .flatMap((node) => {
      if (node.type === 'ExpressionStatement') return [];
      if (node.type !== 'ExportNamedDeclaration') return code.slice(node.start, node.end);
      const specifiers = node.specifiers.map(({ start, end }) => code.slice(start, end));
      return `export { ${specifiers.filter((specifier) => specifier.endsWith(' Lexer')).join()} };`;
    })
    .join('\n');
}

/**
 * Tells the bundler what it cannot know is unused. Nothing at the top level of the rules and table packages has a
 * side effect, not even `z.string().min(1)`, so the schemas and commands can be dropped, and zod with them.
 */
export function dropUnusedCode(): Plugin {
  return {
    name: 'drop-unused-code',
    apply: 'build',
    enforce: 'post',
    transform(code, id) {
      if (SVELTE_CUSTOM_ELEMENTS.test(id)) return { moduleSideEffects: false };
      if (!PURE_PACKAGES.test(id) && !MARKED.test(id)) return null;
      const kept = MARKED.test(id) ? lexerOnly(code, this.parse(code)) : code;
      return { code: withPureValues(kept, this.parse(kept)), map: null };
    },
    generateBundle(_options, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type === 'chunk' && chunk.moduleIds.some((id) => id.includes('/node_modules/zod/')))
          this.error(
            `zod is in ${chunk.fileName}. Browser code must not reach a schema: only the server validates.`,
          );
      }
    },
  };
}

/**
 * The pages and games that need a module from the start: those that import it, however indirectly, without `import()`. Our
 * packages are left to the bundler, since each has an index that seems to import everything in it.
 */
function pagesThatNeed(id: string, graph: Rolldown.ChunkingContext): string[] {
  const importers = new Set([id]);
  for (const importer of importers) {
    if (PACKAGES.test(importer)) continue;
    for (const next of graph.getModuleInfo(importer)?.importers ?? []) importers.add(next);
  }
  return [...importers].filter(
    (importer) => importer !== id && (PAGE.test(importer) || TABLE.test(importer)),
  );
}

/**
 * Keeps what a table needs in a few files. Left alone, the bundler makes a small file of each part that a dialog
 * shares with the table, and small files compress badly.
 */
export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'index', tags: ['$initial'], priority: 1 },
    { name: 'basics', test: BASICS },
    { name: 'records', test: RECORDS, includeDependenciesRecursively: false },
    { name: 'defined-game', test: DEFINED_GAME, includeDependenciesRecursively: false },
    { name: 'dice', test: DICE, includeDependenciesRecursively: false },
    {
      debugName: 'pages',
      includeDependenciesRecursively: false,
      name(id, graph): string | null {
        const pages = pagesThatNeed(id, graph);
        if (GAME.test(id) || !pages.some((page) => TABLE.test(page))) return null;
        return pages.every((page) => TABLE.test(page)) ? 'table' : 'pages';
      },
    },
  ],
};
