import type { Plugin } from 'vite';

const PURE_PACKAGES = /\/packages\/(rules|table)\/src\/.*\.ts$/;

/**
 * Nothing at the top level of the rules and table packages has a side effect, but a bundler cannot know that of
 * `z.string().min(1)`. Saying so lets it drop the schemas and commands that the browser never uses, and zod with them.
 */
export function purePackages(): Plugin {
  return {
    name: 'pure-packages',
    apply: 'build',
    enforce: 'post',
    transform(code, id) {
      if (!PURE_PACKAGES.test(id)) return null;
      const values = this.parse(code)
        .body.map((node) => (node.type === 'ExportNamedDeclaration' ? node.declaration : node))
        .flatMap((node) => (node?.type === 'VariableDeclaration' ? node.declarations : []))
        .flatMap(({ init }) => init ?? []);
      const marked = values.reduceRight(
        (text, { start, end }) =>
          `${text.slice(0, start)}/* @__PURE__ */ (() => (${text.slice(start, end)}))()${text.slice(end)}`,
        code,
      );
      return { code: marked, map: null };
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
