/** Reads libraries' reports back as modules, so that the compiler can say what each name means. */
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { NOT_EXPORTED } from './report';

/** Each library's `api.txt`, by its folder's name. */
export type Reports = Readonly<Record<string, string>>;

/** What each entry exports, by its specifier. */
export type Exports = ReadonlyMap<string, readonly ts.Symbol[]>;

interface Section {
  readonly library: string;
  readonly title: string;
  readonly file: string;
  readonly text: string;
}

const DECLARATION = /^(?:abstract )?(?:class|const|function|interface|type) ([\w$]+)/gm;
const CANNOT_FIND = [2304, 2503, 2552];
const OPTIONS = { strict: true, types: [], lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'] };

/** The language's own declarations take longer to read than the reports do to compare. */
const builtIns = new Map<string, ts.SourceFile>();

/** Both go in one program, because types of two programs cannot be compared. */
export function compileReports(
  released: Reports,
  current: Reports,
): { checker: ts.TypeChecker; before: Exports; after: Exports } {
  const [before, after] = [sectionsOf(released, 'released'), sectionsOf(current, 'current')];
  const modules = new Map(
    [before, after].flatMap((all) => all.map((section) => [section.file, moduleOf(section, all)])),
  );
  const host = ts.createCompilerHost(OPTIONS);
  host.directoryExists = () => true;
  host.fileExists = (file) => modules.has(file);
  host.getSourceFile = (file, target) => {
    const text = modules.get(file);
    if (text !== undefined) return ts.createSourceFile(file, text, target);
    if (!builtIns.has(file))
      builtIns.set(file, ts.createSourceFile(file, readFileSync(file, 'utf8'), target));
    return builtIns.get(file);
  };
  const program = ts.createProgram([...modules.keys()], OPTIONS, host);
  const checker = program.getTypeChecker();

  const exportsOf = ({ file, library }: Section): ts.Symbol[] => {
    const source = program.getSourceFile(file);
    // A name that is not found means `any`, which would be compatible with everything.
    const lost = program.getSemanticDiagnostics(source).find((d) => CANNOT_FIND.includes(d.code));
    if (lost)
      throw new Error(`${library}: ${ts.flattenDiagnosticMessageText(lost.messageText, '')}`);
    const module = source && checker.getSymbolAtLocation(source);
    return module ? checker.getExportsOfModule(module) : [];
  };
  const entriesOf = (sections: readonly Section[]): Exports => {
    const entries = new Map(sections.map((section) => [section.title, exportsOf(section)]));
    entries.delete(NOT_EXPORTED);
    return entries;
  };
  return { checker, before: entriesOf(before), after: entriesOf(after) };
}

function sectionsOf(reports: Reports, folder: string): Section[] {
  return Object.entries(reports).flatMap(([library, report]) =>
    Array.from(report.matchAll(/^# (.+)\n([^]*?)(?=^# |(?![^]))/gm), (found, index) => ({
      library,
      title: found[1] ?? '',
      file: `/${folder}/${library}-${index}.d.ts`,
      text: found[2] ?? '',
    })),
  );
}

/** A report has no imports: a name is the section's own, or else its library's, or else core's. */
function moduleOf(section: Section, all: readonly Section[]): string {
  const nearestLast = [
    ...all.filter(({ library }) => library === 'core').reverse(),
    ...all.filter(({ library }) => library === section.library).reverse(),
    section,
  ];
  const homes = new Map(
    nearestLast.flatMap(({ file, text }) =>
      Array.from(text.matchAll(DECLARATION), ([, name = '']) => [name, file] as const),
    ),
  );
  const imports = [...homes]
    .filter(([, file]) => file !== section.file)
    .map(([name, file]) => `import { ${name} } from '${file.replace('.d.ts', '')}';\n`);
  // The build names what it inferred through its module: `_kata_core.ErrorData`.
  const declarations = section.text.replace(/\b_[\w$]+\.(?=\w)/g, '');
  return imports.join('') + declarations.replace(DECLARATION, 'export $&');
}
