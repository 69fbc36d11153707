/** The doc comments of the public types, which are the schemas' descriptions. */
import ts from 'typescript';
import type { Outline } from './outline';
import { openModule } from './program';

/** A place in the documented types. It is followed down beside an outline. */
export interface Documented {
  readonly description: string;
  field(key: string, record: Record<string, Outline>): Documented;
  item(): Documented;
  entry(): Documented;
}

export function openDocumentation(entry: string): (typeName: string) => Documented {
  const { checker, module } = openModule(entry);

  const commentOn = (symbol?: ts.Symbol): string => {
    // A field that several members of a union declare would otherwise repeat its comment.
    const [declaration] = symbol?.declarations ?? [];
    const name = declaration && ts.getNameOfDeclaration(declaration);
    if (!name || declaration.getSourceFile().isDeclarationFile) return '';
    return ts
      .displayPartsToString(checker.getSymbolAtLocation(name)?.getDocumentationComment(checker))
      .replace(
        /\{@link\s+(\w+)\s*\|?\s*([^}]*)\}/g,
        (_, target: string, label: string) => label || target,
      )
      .replace(/\s+/g, ' ');
  };
  const membersOf = (types: readonly ts.Type[]): ts.Type[] =>
    types.flatMap((type) => (type.isUnion() ? type.types : type));

  /** Whether a member of a union is the form that a record reads. */
  const isForm = (type: ts.Type, record: Record<string, Outline>): boolean =>
    Object.entries(record).every(([key, outline]) => {
      const property = type.getProperty(key);
      if (!property) return outline.is === 'absent' || key === 'kind';
      const members = membersOf([checker.getTypeOfSymbol(property)]);
      if (key !== 'kind' || outline.is !== 'words')
        return (
          outline.is === 'absent' || members.some(({ flags }) => !(flags & ts.TypeFlags.Undefined))
        );
      return members.some(
        (member) => member.isStringLiteral() && outline.options.includes(member.value),
      );
    });

  const at = (types: readonly ts.Type[], description: string): Documented => ({
    description,
    item: () =>
      at(
        membersOf(types).flatMap((type) => type.getNumberIndexType() ?? []),
        '',
      ),
    entry: () =>
      at(
        membersOf(types).flatMap((type) => type.getStringIndexType() ?? []),
        '',
      ),
    field(key, record) {
      // One record may read several forms that differ in which optional fields they have.
      const forms = membersOf(types).filter((type) => isForm(type, record));
      const properties = (forms.length > 0 ? forms : membersOf(types)).flatMap(
        (type) => type.getProperty(key) ?? [],
      );
      return at(
        properties.map((property) => checker.getTypeOfSymbol(property)),
        properties.map(commentOn).find(Boolean) ?? '',
      );
    },
  });

  return (typeName) => {
    const exported = module && checker.tryGetMemberInModuleExports(typeName, module);
    if (!exported) throw new Error(`${entry} exports no ${typeName}.`);
    const symbol = checker.getAliasedSymbol(exported);
    return at([checker.getDeclaredTypeOfSymbol(symbol)], commentOn(symbol));
  };
}
