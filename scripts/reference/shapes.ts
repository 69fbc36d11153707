/** What the source says of each kind of move and event: its doc comment, and its fields with theirs. */
import ts from 'typescript';
import { openModule } from '../schemas/program';

export interface Field {
  readonly name: string;
  readonly type: string;
  readonly optional: boolean;
  readonly description: string;
}

export interface Shape {
  readonly kind: string;
  readonly description: string;
  readonly fields: readonly Field[];
}

export interface Shapes {
  readonly moves: readonly Shape[];
  /** By the name of the union that they belong to. */
  readonly events: ReadonlyMap<string, readonly Shape[]>;
}

const membersOf = (type: ts.Type): readonly ts.Type[] => (type.isUnion() ? type.types : [type]);
const distinct = <Value>(values: readonly Value[]): Value[] => [...new Set(values)];

export function readShapes(entry: string): Shapes {
  const { checker, module } = openModule(entry);

  function exported(name: string): ts.Symbol {
    const symbol = module && checker.tryGetMemberInModuleExports(name, module);
    if (!symbol) throw new Error(`${entry} exports no ${name}.`);
    return checker.getAliasedSymbol(symbol);
  }

  const commentOn = (symbol: ts.Symbol): string =>
    ts
      .displayPartsToString(symbol.getDocumentationComment(checker))
      .replace(/\{@link\s+(\w+)\s*\|?\s*([^}]*)\}/g, (_, name, label) => label || `\`${name}\``)
      .replace(/\s+/g, ' ');

  /** As it is written, since the checker would spell out a named union. */
  function typeOf(field: ts.Symbol): string {
    const [declaration] = field.declarations ?? [];
    const written = declaration && ts.isPropertySignature(declaration) && declaration.type;
    return (written ? written.getText() : checker.typeToString(checker.getTypeOfSymbol(field)))
      .replace(/\/\*\*[^]*?\*\/|\breadonly /g, '')
      .replace(/\s+/g, ' ')
      .replace(/ \| undefined|^\| /g, '');
  }

  /** A field that only some forms have is optional. */
  function fieldsOf(forms: readonly ts.Type[]): Field[] {
    const all = forms.flatMap((form) => form.getProperties());
    const fields = distinct(all.map(({ name }) => name))
      .filter((name) => name !== 'kind')
      .map((name) => {
        const own = all.filter((field) => field.name === name);
        const types = distinct(own.map(typeOf)).filter((type) => !/^(never|undefined)$/.test(type));
        return {
          name,
          type: types.join(' | '),
          optional:
            own.length < forms.length || own.some(({ flags }) => flags & ts.SymbolFlags.Optional),
          description: own.map(commentOn).find(Boolean) ?? '',
        };
      });
    return fields.sort((one, other) => Number(one.optional) - Number(other.optional));
  }

  function eventsIn(union: string): Shape[] {
    const forms = membersOf(checker.getDeclaredTypeOfSymbol(exported(union))).flatMap((form) => {
      const tag = form.getProperty('kind');
      if (!tag) throw new Error(`A member of ${union} has no kind.`);
      return membersOf(checker.getTypeOfSymbol(tag))
        .filter((kind) => kind.isStringLiteral())
        .map(({ value }) => ({ kind: value, form, description: commentOn(tag) }));
    });
    return distinct(forms.map(({ kind }) => kind)).map((kind) => {
      const own = forms.filter((form) => form.kind === kind);
      const description = own.find((form) => form.description)?.description ?? '';
      return { kind, description, fields: fieldsOf(own.map(({ form }) => form)) };
    });
  }

  const unions = exported('RulesEvent')
    .declarations?.filter(ts.isTypeAliasDeclaration)
    .flatMap(({ type }) => (ts.isUnionTypeNode(type) ? type.types : []))
    .map((union) => union.getText());
  return {
    moves: checker
      .getDeclaredTypeOfSymbol(exported('MoveFields'))
      .getProperties()
      .map((move) => ({
        kind: move.name,
        description: commentOn(move),
        fields: fieldsOf(membersOf(checker.getTypeOfSymbol(move))),
      })),
    events: new Map(unions?.map((union) => [union, eventsIn(union)])),
  };
}
