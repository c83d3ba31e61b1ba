import { posix } from "node:path";
import ts from "typescript";
import { replaceClasses } from "./class-names.js";
import { fromRoot, resolveImport } from "./sources.js";

const JSX_FACTORIES = "components/shared/create-element.ts";

const ENTRIES = [
  JSX_FACTORIES,
  "components/index.ts",
  "src/elements/types.ts",
  "src/policy/index.ts",
  "src/stores/node.ts",
  "src/stores/postgres.ts",
];

/** @type {ts.CompilerOptions} */
const OPTIONS = {
  target: ts.ScriptTarget.ES2022,
  lib: ["lib.es2023.d.ts", "lib.dom.d.ts"],
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  // `createElement` calls are smaller than the JSX runtime's, which spell out each `children`.
  jsx: ts.JsxEmit.React,
  jsxFactory: "_createElement",
  jsxFragmentFactory: "_Fragment",
  verbatimModuleSyntax: true,
  declaration: true,
  rootDir: ".",
  types: [],
  // `npm test` checks the types, and this runs on every install.
  noCheck: true,
};

/**
 * Writes one module and one declaration for each source file. Nothing is bundled, so each keeps
 * its own "use client", and an app loads only the files that it uses.
 * @param {string} outDir
 * @param {(utilities: string[]) => string} nameClass
 * @returns {ts.Program}
 */
export const buildModules = (outDir, nameClass) => {
  const program = ts.createProgram(ENTRIES, { ...OPTIONS, outDir });
  const classes = replaceClasses(program.getTypeChecker(), nameClass);
  const { diagnostics } = program.emit(undefined, undefined, undefined, false, {
    before: [classes],
    after: [importJsxFactories, nameBuiltFiles],
    afterDeclarations: [nameBuiltFiles],
  });
  const errors = [...program.getSyntacticDiagnostics(), ...diagnostics];
  if (errors.length > 0) throw new Error(ts.formatDiagnostics(errors, ts.createCompilerHost({})));
  return program;
};

/** @type {ts.TransformerFactory<ts.SourceFile>} */
const importJsxFactories =
  ({ factory }) =>
  (file) => {
    if (!file.fileName.endsWith(".tsx")) return file;
    const names = ["createElement", "Fragment"].map((name) =>
      factory.createImportSpecifier(
        false,
        factory.createIdentifier(name),
        factory.createIdentifier(`_${name}`),
      ),
    );
    const path = `./${posix.relative(posix.dirname(fromRoot(file.fileName)), JSX_FACTORIES)}`;
    const clause = factory.createImportClause(
      undefined,
      undefined,
      factory.createNamedImports(names),
    );
    const line = factory.createImportDeclaration(
      undefined,
      clause,
      factory.createStringLiteral(path),
    );
    const firstImport = Math.max(file.statements.findIndex(ts.isImportDeclaration), 0);
    return factory.updateSourceFile(file, file.statements.toSpliced(firstImport, 0, line));
  };

/**
 * Node wants each relative import to name its file in full, and the built file ends in `.js`.
 * @type {ts.CustomTransformerFactory}
 */
const nameBuiltFiles = (context) => ({
  transformBundle: (bundle) => bundle,
  transformSourceFile(file) {
    const importer = fromRoot(file.fileName);
    /** @type {(node: ts.Node, specifier?: ts.Node) => ts.Node} */
    const visit = (node, specifier) => {
      if (node === specifier && ts.isStringLiteral(node) && node.text.startsWith(".")) {
        const path = posix.relative(posix.dirname(importer), resolveImport(importer, node.text));
        return ts.factory.createStringLiteral(path.replace(/^(?!\.)/, "./").replace(/tsx?$/, "js"));
      }
      const inner = specifierOf(node) ?? specifier;
      return ts.visitEachChild(node, (child) => visit(child, inner), context);
    };
    return /** @type {ts.SourceFile} */ (visit(file));
  },
});

/** @type {(node: ts.Node) => ts.Node | undefined} */
const specifierOf = (node) => {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument))
    return node.argument.literal;
  const isImportCall =
    ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
  return isImportCall ? node.arguments[0] : undefined;
};
