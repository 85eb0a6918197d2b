// Writes the client's types as one file that imports nothing. Most are inferred from schemas, so a bundler of
// declarations would bring in zod's types and nearly all of the table. This writes out only what they come to.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { root } from '../workspace.js';

const CLIENT = join(root, 'packages/client');
const ENTRY = join(CLIENT, 'src/public.ts');
const HIDDEN = ts.ModifierFlags.Private | ts.ModifierFlags.Protected;

const config = ts.getParsedCommandLineOfConfigFile(join(CLIENT, 'tsconfig.json'), undefined, {
  ...ts.sys,
  onUnRecoverableConfigFileDiagnostic: () => process.exit(1),
});
const program = ts.createProgram([ENTRY], config?.options ?? {});
const checker = program.getTypeChecker();
const names = new Map<ts.Type, string>();
const declarations: string[] = [];

function commentOf(symbol: ts.Symbol): string {
  const text = ts.displayPartsToString(symbol.getDocumentationComment(checker));
  return text && `/** ${text.replaceAll('\n', ' ')} */\n`;
}

/** A type such as `Promise` or `Blob`, which whoever uses the client has too. */
function isGlobal(type: ts.Type): boolean {
  const symbol = type.getSymbol();
  if (!symbol || !(symbol.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.Class))) return false;
  return symbol.declarations?.some((node) => node.getSourceFile().isDeclarationFile) ?? false;
}

function parametersOf({ parameters }: ts.Signature): string {
  const written = parameters.map((symbol, place) => {
    const node = symbol.valueDeclaration as ts.ParameterDeclaration;
    const name = ts.isIdentifier(node.name) ? symbol.name : `argument${place + 1}`;
    const mark = checker.isOptionalParameter(node) ? '?' : '';
    return `${node.dotDotDotToken ? '...' : ''}${name}${mark}: ${write(checker.getTypeOfSymbol(symbol))}`;
  });
  return `(${written.join(', ')})`;
}

function signatureOf(signature: ts.Signature): string {
  const generics = signature.typeParameters?.map(
    (type) =>
      `${type.symbol.name} extends ${write(checker.getBaseConstraintOfType(type) ?? checker.getUnknownType())}`,
  );
  return `${generics ? `<${generics.join(', ')}>` : ''}${parametersOf(signature)}: ${write(signature.getReturnType())};`;
}

function membersOf(type: ts.Type): string[] {
  const properties = type
    .getProperties()
    .filter(
      ({ valueDeclaration }) =>
        !valueDeclaration || !(ts.getCombinedModifierFlags(valueDeclaration) & HIDDEN),
    )
    .map((symbol) => {
      const mark = symbol.flags & ts.SymbolFlags.Optional ? '?' : '';
      return `${commentOf(symbol)}${JSON.stringify(symbol.name)}${mark}: ${write(checker.getTypeOfSymbol(symbol))};`;
    });
  const indexes = checker
    .getIndexInfosOfType(type)
    .map(({ keyType, type }) => `[key: ${write(keyType)}]: ${write(type)};`);
  return [...type.getCallSignatures().map(signatureOf), ...properties, ...indexes];
}

/** Gives a type a name before writing it, so that one which refers to itself comes to an end. */
function declare(type: ts.Type, wanted: string, body: () => string): string {
  const taken = new Set(names.values());
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted}${count}`;
  names.set(type, name);
  declarations.push(`type ${name} = ${body()};`);
  return name;
}

function spelledOut(type: ts.Type): string {
  if (type.isUnion()) return `(${type.types.map(write).join(' | ')})`;
  if (type.isIntersection()) return `(${type.types.map(write).join(' & ')})`;
  if (type.flags & ts.TypeFlags.IndexedAccess) {
    const { objectType, indexType } = type as ts.IndexedAccessType;
    return `${write(objectType)}[${write(indexType)}]`;
  }
  if (!(type.flags & ts.TypeFlags.Object))
    return checker.typeToString(type, undefined, ts.TypeFormatFlags.InTypeAlias);
  return `{\n${membersOf(type).join('\n')}\n}`;
}

function isGeneric(type: ts.Type): boolean {
  const given = type.aliasTypeArguments ?? (type as Partial<ts.TypeReference>).typeArguments ?? [];
  return given.some((one) => one.flags & ts.TypeFlags.Instantiable);
}

function write(type: ts.Type): string {
  const known = names.get(type);
  if (known) return known;
  if (type.flags & ts.TypeFlags.Boolean) return 'boolean';
  if (checker.isTupleType(type)) {
    const { elementFlags, readonly } = (type as ts.TupleTypeReference).target;
    const items = checker.getTypeArguments(type as ts.TypeReference).map((item, place) => {
      const flags = elementFlags[place] ?? 0;
      return flags & ts.ElementFlags.Rest
        ? `...${write(item)}[]`
        : `${write(item)}${flags & ts.ElementFlags.Optional ? '?' : ''}`;
    });
    return `(${readonly ? 'readonly ' : ''}[${items.join(', ')}])`;
  }
  if (type.flags & ts.TypeFlags.Object && isGlobal(type)) {
    const given = (type as Partial<ts.TypeReference>).typeArguments?.map(write) ?? [];
    return type.symbol.name + (given.length > 0 ? `<${given.join(', ')}>` : '');
  }
  const symbol = type.aliasSymbol ?? type.getSymbol();
  const isOurs = symbol?.declarations?.some((node) => !node.getSourceFile().isDeclarationFile);
  if (
    !symbol ||
    !isOurs ||
    symbol.name.startsWith('__') ||
    type.isTypeParameter() ||
    isGeneric(type) ||
    symbol.flags & (ts.SymbolFlags.Method | ts.SymbolFlags.Function)
  )
    return spelledOut(type);
  return declare(type, symbol.name, () => spelledOut(type));
}

const entry = program.getSourceFile(ENTRY);
const module = entry && checker.getSymbolAtLocation(entry);
const exported = (module ? checker.getExportsOfModule(module) : []).map((symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
);
const types = exported.filter(({ flags }) => flags & ts.SymbolFlags.Type);
for (const symbol of types) names.set(checker.getDeclaredTypeOfSymbol(symbol), symbol.name);
for (const symbol of types)
  declarations.push(
    `${commentOf(symbol)}export type ${symbol.name} = ${spelledOut(checker.getDeclaredTypeOfSymbol(symbol))};`,
  );
for (const symbol of exported.filter(({ flags }) => flags & ts.SymbolFlags.Value)) {
  const type = checker.getTypeOfSymbol(symbol);
  const [construct] = type.getConstructSignatures();
  const written = construct ? `new ${parametersOf(construct)} => ${symbol.name}` : spelledOut(type);
  declarations.push(`${commentOf(symbol)}export declare const ${symbol.name}: ${written};`);
}

// Without `export {}`, a file of declarations exports every name in it.
const file = ts.createSourceFile(
  'client.d.ts',
  [...declarations, 'export {};'].join('\n'),
  ts.ScriptTarget.Latest,
);
mkdirSync(join(CLIENT, 'generated'), { recursive: true });
writeFileSync(join(CLIENT, 'generated/client.d.ts'), ts.createPrinter().printFile(file));
