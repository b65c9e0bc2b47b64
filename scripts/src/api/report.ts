import { join } from 'node:path';
import ts from 'typescript';
import { entriesOf, type Package } from '../workspace';

export const NOT_EXPORTED = 'Mentioned, but not exported';

/**
 * A built library's declarations, without comments: what each entry exports, then the types that those
 * mention without exporting them, which users depend on all the same.
 */
export function reportOf(library: Package): string {
  const dist = join(library.folder, 'dist');
  const entries = entriesOf(library).map(({ specifier }) => ({
    specifier,
    file: join(dist, `${specifier.split('/')[2] ?? 'index'}.d.ts`),
  }));
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    { module: ts.ModuleKind.Preserve, types: [], noLib: true },
  );
  const checker = program.getTypeChecker();
  const resolve = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  const seen = new Set<ts.Symbol>();
  const sections = entries.map(({ specifier, file }) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is missing: run "pnpm build" first.`);
    const exported = checker.getExportsOfModule(module).map(resolve);
    for (const symbol of exported) seen.add(symbol);
    return section(specifier, exported);
  });

  const exportCount = seen.size;
  const visit = (node: ts.Node): void => {
    const found = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    const symbol = found && resolve(found);
    const isOwn = (statement: ts.Node): boolean =>
      statement.getSourceFile().fileName.startsWith(dist);
    if (symbol && statementsOf(symbol).some(isOwn)) seen.add(symbol);
    ts.forEachChild(node, visit);
  };
  // A set's iterator also reaches what is added on the way.
  for (const symbol of seen) statementsOf(symbol).forEach(visit);
  return [...sections, section(NOT_EXPORTED, [...seen].slice(exportCount))].join('\n');
}

/** The top-level statements that declare a symbol. */
function statementsOf(symbol: ts.Symbol): ts.Node[] {
  return (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter((node) => !ts.isSourceFile(node) && ts.isSourceFile(node.parent));
}

function section(title: string, symbols: readonly ts.Symbol[]): string {
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  const declarations = symbols
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    .flatMap(statementsOf)
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()));
  return `# ${title}\n\n${declarations.join('\n').replace(/^declare /gm, '')}\n`;
}
