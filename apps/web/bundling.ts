import { fileURLToPath } from 'node:url';
import type { Plugin, Rolldown } from 'vite';

const PURE_PACKAGES = /\/packages\/(rules|table)\/src\/.*\.ts$/;
const PACKAGES = /\/packages\/\w+\/src\//;
const MARKED = /\/node_modules\/marked\/lib\/marked\.esm\.js$/;
const SVELTE_CUSTOM_ELEMENTS = /\/node_modules\/svelte\/.*\/(custom-element|legacy-client)\.js$/;
const PAGE = /\/src\/pages\/[^/]+\/\w+Page\.svelte$/;
const TABLE = /\/src\/(pages\/table\/TableRoot\.svelte|state\/table\.svelte\.ts|systems\/[^/]+\/index\.ts)$/;
const GAME = /\/web\/src\/systems\/[^/]+\//;
/** The small files of the rules that every table needs, to read a formula and to show a roll or a turn. */
const DICE = new RegExp(
  `/packages/rules/src/(${[
    'dice/(source|throws|check/shown)',
    'dice/notation/(arithmetic|formula|inline|modifiers|parse|roll|scanner|throw-dice|values|working)',
    'game/(roll|total)',
    'odds/roll-odds',
    'turns/turns',
  ].join('|')})\\.ts$`,
);
/** The smallest files of our packages, which nearly every screen needs. */
const BASICS =
  /\/packages\/(rules\/src\/(arithmetic|limits|lists|refusal|words)|client\/src\/upload)\.ts$|\/@noble\/hashes\/utils\.js$/;
/** Small files that every table needs, to hold its records and to tell which commands and entries have dice. */
const RECORDS = new RegExp(
  `/packages/(${[
    'table/src/(dice-free|throws|core/(difference|entry-forms|log|record-map|table))',
    'table/src/features/(chat/say|dice/roll|maps/map|rolls/card)',
    'rules/src/(dice/fair|game/character|random-tables/roll|turns/roll-off|systems/throws)',
    'rules/src/systems/(grim/(fate-pool|regain)|wicked-grin/(temperament|treasure))',
  ].join('|')})\\.ts$|/node_modules/(dequal|@noble/hashes)/`,
);
/** What every table fetches as soon as it is drawn: the dice tray, the reading of a formula, and the count of news. */
const AFTER_TABLE = /\/src\/features\/(dice\/(Tray|Reading)|attention\/Attention)\.svelte$/;
const AFTER_TABLE_RULES = new RegExp(
  `/packages/(${[
    'rules/src/(dice/notation/(describe|hint|odds|spread)|game/speaker)',
    'table/src/(core/folding|features/journal/(links|link-targets))',
  ].join('|')})\\.ts$`,
);
/** A newcomer's first dialog, and each game's forms for it. */
const BUILDER =
  /\/src\/(features\/characters\/builder\/BuilderDialog\.svelte|systems\/(?!custom)[^/]+\/builder\/index\.ts)$/;
const BUILDER_RULES = /\/packages\/rules\/src\/foe-rows\/columns\.ts$/;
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
 * We use marked's lexer and tokenizer, and never its HTML. Its top-level statements hang every class on the `marked` function,
 * which would keep them all. With those and the other exports gone, importing anything else fails the build.
 */
function lexerOnly(code: string, { body }: Program): string {
  return body
    .flatMap((node) => {
      if (node.type === 'ExpressionStatement') return [];
      if (node.type !== 'ExportNamedDeclaration') return code.slice(node.start, node.end);
      const specifiers = node.specifiers.map(({ start, end }) => code.slice(start, end));
      return `export { ${specifiers.filter((specifier) => / (Lexer|Tokenizer)$/.test(specifier)).join()} };`;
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

/** Has each of Lucide's icons drawn by `ui/Icon.svelte`. */
export function lightIcons(): Plugin {
  const ours = fileURLToPath(new URL('src/ui/Icon.svelte', import.meta.url));
  return {
    name: 'light-icons',
    apply: 'build',
    enforce: 'pre',
    resolveId(source, importer) {
      return source === '../Icon.svelte' && importer?.includes('/@lucide/svelte/')
        ? this.resolve(ours)
        : null;
    },
  };
}

/**
 * The modules that need a module from the start: those that import it, however indirectly, without `import()`. Our
 * packages are left to the bundler, since each has an index that seems to import everything in it.
 */
function importersOf(id: string, graph: Rolldown.ChunkingContext): string[] {
  const importers = new Set([id]);
  for (const importer of importers) {
    if (PACKAGES.test(importer)) continue;
    for (const next of graph.getModuleInfo(importer)?.importers ?? []) importers.add(next);
  }
  return [...importers].slice(1);
}

/** The file for a module that screens share, by the earliest screen that needs it. */
function sharedFileOf(id: string, graph: Rolldown.ChunkingContext): string | null {
  if (BASICS.test(id)) return 'pages';
  if (RECORDS.test(id) || DICE.test(id)) return 'records';
  if (GAME.test(id)) return null;
  if (TABLE.test(id)) return 'table-screens';
  const importers = importersOf(id, graph);
  const isNeededBy = (screen: RegExp): boolean => importers.some((importer) => screen.test(importer));
  const isOnPages = isNeededBy(PAGE);
  if (isNeededBy(TABLE)) return isOnPages ? 'pages' : 'table-screens';
  if (isOnPages) return null;
  if (isNeededBy(AFTER_TABLE) || AFTER_TABLE.test(id) || AFTER_TABLE_RULES.test(id)) return 'after-table';
  return isNeededBy(BUILDER) || BUILDER_RULES.test(id) ? 'forms' : null;
}

/**
 * Keeps what a table needs in a few files. Left alone, the bundler makes a small file of each part that a dialog
 * shares with the table, and small files compress badly and wait for one another on a slow link.
 */
export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'index', tags: ['$initial'], priority: 1 },
    // On its own, so that the socket can open while the rest is on its way.
    { name: 'socket', test: /\/src\/(state\/socket-ahead|socket)\.ts$/ },
    { name: 'defined-game', test: DEFINED_GAME, includeDependenciesRecursively: false },
    { debugName: 'screens', name: sharedFileOf, includeDependenciesRecursively: false },
  ],
};

/** The files in which most functions run as soon as a screen is drawn. */
const RUN_AT_ONCE = new Set(['index', 'pages', 'socket', 'table-client', 'table-screens', 'forms']);

/** Has Chromium compile those files on another thread as they download, rather than a function at a time as it draws. */
export function compileHints(): Plugin {
  return {
    name: 'compile-hints',
    generateBundle: {
      // The hint counts only on the first line, which Vite also writes to.
      order: 'post',
      handler(_options, bundle) {
        for (const chunk of Object.values(bundle))
          if (chunk.type === 'chunk' && RUN_AT_ONCE.has(chunk.name))
            chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
      },
    },
  };
}
