/** What the compiler knows of a type, as the comparison of two releases asks for it. */
import ts from 'typescript';

const isObject = (type: ts.Type): type is ts.ObjectType => (type.flags & ts.TypeFlags.Object) !== 0;

export const isStructured = (type: ts.Type): boolean => isObject(type) || type.isIntersection();

export const isReference = (type: ts.Type): type is ts.TypeReference =>
  isObject(type) && (type.objectFlags & ts.ObjectFlags.Reference) !== 0;

const isBuiltIn = (symbol: ts.Symbol): boolean =>
  symbol.declarations?.some((node) => /\/lib\.[\w.]+$/.test(node.getSourceFile().fileName)) ?? true;

const modifiersOf = (node: ts.Declaration | undefined): number =>
  node ? ts.getCombinedModifierFlags(node) : 0;

/** Whether it is an object whose members the reports spell out, unlike an array's or a promise's. */
export function isOwn(type: ts.Type): boolean {
  if (type.isIntersection()) return type.types.every(isOwn);
  if (!isObject(type)) return false;
  if (type.objectFlags & ts.ObjectFlags.Mapped)
    return type.getProperties().length > 0 || type.getStringIndexType() !== undefined;
  const symbol = type.getSymbol();
  return symbol !== undefined && !isBuiltIn(symbol);
}

/** The name of an alias, an interface or a class that the reports declare. */
export function nameOf(type: ts.Type): string | undefined {
  const { Class, Interface, TypeAlias } = ts.SymbolFlags;
  const symbol = type.aliasSymbol ?? type.getSymbol();
  return symbol && symbol.flags & (Class | Interface | TypeAlias) && !isBuiltIn(symbol)
    ? symbol.name
    : undefined;
}

export const withoutNoInfer = (type: ts.Type): ts.Type =>
  type.flags & ts.TypeFlags.Substitution ? (type as ts.SubstitutionType).baseType : type;

/** The public members by name. One whose key is a symbol has that symbol's name, after an `@`. */
export function membersOf(type: ts.Type): Map<string, ts.Symbol> {
  const members = type
    .getProperties()
    .filter(({ name, flags }) => !name.startsWith('#') && !(flags & ts.SymbolFlags.Prototype))
    .filter(({ valueDeclaration }) => !(modifiersOf(valueDeclaration) & ts.ModifierFlags.Private));
  return new Map(members.map((member) => [member.name.replace(/^__(@.+)@\d+$/, '$1'), member]));
}

export function signaturesOf(
  type: ts.Type,
  kind: ts.SignatureKind,
  checker: ts.TypeChecker,
): ts.Signature[] {
  return checker
    .getSignaturesOfType(type, kind)
    .filter(({ declaration }) => !(modifiersOf(declaration) & ts.ModifierFlags.Private));
}

export function typeParametersOf(
  node: ts.Node | undefined,
): readonly ts.TypeParameterDeclaration[] {
  return (
    (node as { typeParameters?: ts.NodeArray<ts.TypeParameterDeclaration> } | undefined)
      ?.typeParameters ?? []
  );
}

/** Whether a member or an argument may be left out, as one that does not exist may. */
export function isOptional(symbol: ts.Symbol | undefined): boolean {
  const node = symbol?.valueDeclaration;
  if (node && ts.isParameter(node))
    return (node.questionToken ?? node.dotDotDotToken) !== undefined;
  return !symbol || (symbol.flags & ts.SymbolFlags.Optional) !== 0;
}

export function isReadonly({ flags, valueDeclaration }: ts.Symbol): boolean {
  if (flags & ts.SymbolFlags.Accessor) return !(flags & ts.SymbolFlags.SetAccessor);
  return (modifiersOf(valueDeclaration) & ts.ModifierFlags.Readonly) !== 0;
}

/** The fixed strings that tell one case of a union from another, each with the field that holds it. */
export function codesOf(type: ts.Type, checker: ts.TypeChecker): (readonly [string, string])[] {
  if (type.isStringLiteral()) return [['', type.value]];
  return (isOwn(type) ? type.getProperties() : []).flatMap((member) => {
    const held = checker.getTypeOfSymbol(member);
    const cases = held.isUnion() ? held.types : [held];
    return cases
      .filter((one) => one.isStringLiteral())
      .map(({ value }) => [member.name, value] as const);
  });
}
