import ts from "typescript";
import { hasElements, kebabCase } from "../../src/elements/names.js";
import { fromRoot, listPatterns } from "./sources.js";

/**
 * @typedef {object} ElementSource
 * @property {string} name As in `upfront-ui/elements/<name>`.
 * @property {string} component The React component's name.
 * @property {string} file The file that declares it.
 * @property {string} propsType The name of the type of its props.
 * @property {Map<string, string>} types The pattern's public types, each with its file.
 * @property {Definition} definition
 *
 * @typedef {import("../../src/elements/definition.ts").Definition} Definition
 */

/**
 * Describes an element for each component that a pattern exports. The props come from the
 * component's type, so a new prop or component is listed nowhere.
 * @type {(program: ts.Program) => ElementSource[]}
 */
export const findElements = (program) => {
  const checker = program.getTypeChecker();

  return listPatterns()
    .filter(hasElements)
    .flatMap((pattern) => {
      const exported = exportsOf(program, `components/${pattern}/index.ts`);
      const types = new Map(
        [...exported, ...exportsOf(program, "components/shared/index.ts")]
          .filter(({ flags }) => flags & ts.SymbolFlags.Type)
          .map((symbol) => [symbol.name, fileOf(symbol)]),
      );

      return exported.flatMap((symbol) => {
        const [parameter] =
          checker.getTypeOfSymbol(symbol).getCallSignatures()[0]?.parameters ?? [];
        if (!parameter || !/^[A-Z]/.test(symbol.name)) return [];
        const props = checker.getTypeOfSymbol(parameter);
        const name = kebabCase(symbol.name);
        return {
          name,
          component: symbol.name,
          file: fileOf(symbol),
          propsType: checker.typeToString(props),
          types,
          definition: { tag: `upfront-${name}`, ...describeProps(checker, symbol.name, props) },
        };
      });
    });
};

/** @type {(program: ts.Program, file: string) => ts.Symbol[]} */
const exportsOf = (program, file) => {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is not part of the package. Run npm run build.`);
  return checker.getExportsOfModule(module).map((symbol) => checker.getAliasedSymbol(symbol));
};

/** @type {(symbol: ts.Symbol) => string} */
const fileOf = (symbol) => fromRoot(symbol.declarations?.[0]?.getSourceFile().fileName ?? "");

/** @type {(checker: ts.TypeChecker, component: string, props: ts.Type) => Omit<Definition, "tag">} */
const describeProps = (checker, component, props) => {
  /** @type {Omit<Definition, "tag">} */
  const found = { data: {}, callbacks: {}, required: [] };

  for (const prop of props.getProperties()) {
    const { name } = prop;
    // An element already has a `className`, which styles the element itself.
    if (name === "className") continue;
    if (!(prop.flags & ts.SymbolFlags.Optional)) found.required.push(name);

    const type = checker.getTypeOfSymbol(prop).getNonNullableType();
    const [signature] = type.getCallSignatures();
    if (!signature) {
      found.data[name] = kindOf(type);
    } else if (/^on[A-Z]/.test(name)) {
      found.callbacks[name] = signature.parameters.map((parameter) => parameter.name);
    } else {
      throw new Error(
        `${component}'s prop ${name} is a function, so its custom element needs an event for it. Name the prop like onSomething.`,
      );
    }
  }
  return found;
};

/** @type {(type: ts.Type) => Definition["data"][string]} */
const kindOf = (type) => {
  /** @type {(flag: ts.TypeFlags) => boolean} */
  const accepts = (flag) =>
    (type.isUnion() ? type.types : [type]).some(({ flags }) => flags & flag);
  if (accepts(ts.TypeFlags.StringLike)) return "string";
  if (accepts(ts.TypeFlags.NumberLike)) return "number";
  return accepts(ts.TypeFlags.BooleanLike) ? "boolean" : "json";
};
