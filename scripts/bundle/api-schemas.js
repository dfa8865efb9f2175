// Turns the parameter types of the service's API into zod schemas, so that a new call is checked without anyone asking.
import { createRequire } from 'node:module';

/** @typedef {import('typescript').Type} Type */

/** Required, because importing it would make Node scan 9 MB for its exports. @type {typeof import('typescript')} */
const ts = createRequire(import.meta.url)('typescript');

const CLONEABLE_CLASSES = /^(?:Date|RegExp|ArrayBuffer|(?:Uint|Int|Float)\d+Array)$/;

/**
 * @param {string} file
 * @param {string} typeName the type of the API, which that module exports
 * @returns {{ code: string, basis: [file: string, text: string][] }} a module that exports `parametersOf`, and the
 *   statements that it follows from
 */
export function writeSchemas(file, typeName = 'Api') {
  const options = { strict: true, lib: ['lib.es2024.d.ts'], types: [], module: ts.ModuleKind.Preserve };
  const host = { ...ts.createCompilerHost(options), jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  const program = ts.createProgram([file], options, host);
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  const api = module && checker.tryGetMemberInModuleExports(typeName, module);
  if (!api) throw new Error(`${file} exports no type ${typeName}.`);

  const writer = new SchemaWriter(checker);
  const calls = checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(api)).map((call) => {
    const [signature, ...overloads] = checker.getTypeOfSymbol(call).getCallSignatures();
    if (!signature || overloads.length > 0 || signature.getDeclaration().parameters.some((one) => one.dotDotDotToken))
      throw new Error(`Api.${call.name} must be one function with a fixed list of parameters.`);
    const parameters = signature.parameters.map((parameter) => writer.schemaOf(checker.getTypeOfSymbol(parameter)));
    return `[${JSON.stringify(call.name)}, () => [${parameters}]]`;
  });
  const code = [
    "import * as z from 'zod/mini';",
    // zod's own refuses Infinity, which TypeScript's number admits.
    "const number = z.custom((value) => typeof value === 'number');",
    ...writer.definitions,
    `export const parametersOf = new Map([\n${calls.join(',\n')}\n]);`,
  ].join('\n');
  return { code, basis: statementsBehind(api, checker) };
}

/**
 * The project's statements that a symbol's meaning depends on, apart from what calls return.
 * @param {import('typescript').Symbol} root
 * @param {import('typescript').TypeChecker} checker
 * @returns {[file: string, text: string][]}
 */
function statementsBehind(root, checker) {
  /** @type {Set<import('typescript').Node>} */
  const statements = new Set();
  const symbols = new Set([root]);

  /** @param {import('typescript').Node} node */
  function collectNames(node) {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) symbols.add(symbol);
    if (ts.isMethodSignature(node)) [...(node.typeParameters ?? []), ...node.parameters].forEach(collectNames);
    else ts.forEachChild(node, collectNames);
  }

  for (const symbol of symbols) {
    const target = symbol.flags & ts.SymbolFlags.Alias && checker.getImmediateAliasedSymbol(symbol);
    if (target) symbols.add(target);
    for (const declaration of symbol.declarations ?? []) {
      const statement = ts.findAncestor(declaration, ({ parent }) => parent !== undefined && ts.isSourceFile(parent));
      if (!statement || statement.getSourceFile().isDeclarationFile || statements.has(statement)) continue;
      statements.add(statement);
      if (!target) collectNames(statement);
    }
  }
  return [...statements].map((statement) => [statement.getSourceFile().fileName, statement.getText()]);
}

class SchemaWriter {
  /** @type {string[]} */
  definitions = [];
  /** @type {Map<Type, string>} */
  #names = new Map();
  #checker;

  /** @param {import('typescript').TypeChecker} checker */
  constructor(checker) {
    this.#checker = checker;
  }

  /**
   * @param {Type} type
   * @returns {string}
   */
  schemaOf(type) {
    const { TypeFlags: Is } = ts;
    const { flags } = type;
    if (flags & (Is.Any | Is.Unknown)) return 'z.unknown()';
    if (flags & (Is.Undefined | Is.Void)) return 'z.undefined()';
    if (flags & Is.Null) return 'z.null()';
    if (flags & Is.Never) return 'z.never()';
    if (flags & Is.Boolean) return 'z.boolean()';
    if (flags & Is.BooleanLiteral) return `z.literal(${this.#checker.typeToString(type)})`;
    if (type.isStringLiteral() || type.isNumberLiteral()) return `z.literal(${JSON.stringify(type.value)})`;
    if (flags & Is.StringLike) return 'z.string()';
    if (flags & Is.NumberLike) return 'number';
    if (flags & Is.BigIntLike) return 'z.bigint()';
    if (flags & Is.Instantiable)
      return this.schemaOf(this.#checker.getBaseConstraintOfType(type) ?? this.#checker.getUnknownType());
    if (type.isUnion()) return `z.union([${type.types.map((member) => this.schemaOf(member))}])`;
    const primitive = type.isIntersection() && type.types.find((member) => member.flags & (Is.String | Is.Number));
    return primitive ? this.schemaOf(primitive) : this.#named(type);
  }

  /**
   * Defined once and lazily, since a type may hold itself.
   * @param {Type} type
   */
  #named(type) {
    let name = this.#names.get(type);
    if (name === undefined) {
      this.#names.set(type, (name = `type${this.#names.size}`));
      this.definitions.push(`const ${name} = z.lazy(() => ${this.#objectSchemaOf(type)});`);
    }
    return name;
  }

  /** @param {Type} type */
  #objectSchemaOf(type) {
    const checker = this.#checker;
    const className = type.getSymbol()?.name ?? '';
    const reference = /** @type {import('typescript').TupleTypeReference} */ (type);
    const members = () => checker.getTypeArguments(reference).map((member) => this.schemaOf(member));
    if (checker.isArrayType(type)) return `z.array(${members()[0]})`;
    if (checker.isTupleType(type)) {
      const { fixedLength, elementFlags } = reference.target;
      const items = members().map((item, at) =>
        elementFlags[at] === ts.ElementFlags.Optional ? `z.optional(${item})` : item,
      );
      return `z.tuple([${items.slice(0, fixedLength)}], ${items[fixedLength]})`;
    }
    if (/^(?:Readonly)?Map$/.test(className)) return `z.map(${members().slice(0, 2)})`;
    if (/^(?:Readonly)?Set$/.test(className)) return `z.set(${members()[0]})`;
    if (CLONEABLE_CLASSES.test(className)) return `z.instanceof(${className})`;
    // Neither a function nor a stream can come through a port.
    if (type.getCallSignatures().length > 0 || /Itera(?:ble|tor)$/.test(className)) return 'z.never()';

    const fields = checker.getPropertiesOfType(type).map((field) => {
      const schema = this.schemaOf(checker.getTypeOfSymbol(field));
      const isOptional = field.flags & ts.SymbolFlags.Optional;
      return `${JSON.stringify(field.name)}: ${isOptional ? `z.optional(${schema})` : schema}`;
    });
    const others = type.getStringIndexType() ?? type.getNumberIndexType();
    const object = `z.object({${fields}})`;
    return others ? `z.catchall(${object}, ${this.schemaOf(others)})` : object;
  }
}
