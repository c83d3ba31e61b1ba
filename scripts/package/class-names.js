import ts from "typescript";

/**
 * Replaces each list of Tailwind classes with one class of ours. Such a list is a string that a
 * `className` or a `cx(...)` can evaluate to, and the constant arguments of a `cx` count as one.
 * @param {ts.TypeChecker} checker
 * @param {(utilities: string[]) => string} nameOf
 * @returns {ts.TransformerFactory<ts.SourceFile>}
 */
export const replaceClasses = (checker, nameOf) => (context) => (file) => {
  /** @type {(text: string) => ts.StringLiteral} */
  const oneClass = (text) => {
    const utilities = text.match(/\S+/g);
    return ts.factory.createStringLiteral(utilities ? nameOf(utilities) : "");
  };

  /** @type {(call: ts.CallExpression) => ts.Expression} */
  const fold = (call) => {
    const constants = call.arguments.map((argument) => constantOf(checker, argument));
    const fixed = constants.some(Boolean) ? [oneClass(constants.join(" "))] : [];
    const varying = call.arguments
      .filter((_, index) => constants[index] === undefined)
      .map((argument) => /** @type {ts.Expression} */ (visit(argument, true)));
    if (varying.length === 0) return fixed[0] ?? oneClass("");
    return ts.factory.updateCallExpression(call, call.expression, [], [...fixed, ...varying]);
  };

  /** @type {(node: ts.Node, isClasses: boolean) => ts.Node} */
  const visit = (node, isClasses) => {
    if (isCx(node)) return fold(node);
    if (isClasses && ts.isStringLiteralLike(node)) return oneClass(node.text);
    if (isClasses && ts.isTemplateExpression(node)) {
      const { line } = file.getLineAndCharacterOfPosition(node.getStart());
      throw new Error(
        `${file.fileName}:${line + 1} builds classes in a template, where the package build can't read them. Join them with cx().`,
      );
    }
    const holders = classHolders(node, isClasses);
    return ts.visitEachChild(node, (child) => visit(child, holders.includes(child)), context);
  };
  return /** @type {ts.SourceFile} */ (visit(file, false));
};

/** @type {(node: ts.Node) => node is ts.CallExpression & { expression: ts.Identifier }} */
const isCx = (node) =>
  ts.isCallExpression(node) && ts.isIdentifier(node.expression) && node.expression.text === "cx";

/**
 * The text of a string, of a `cx` of constants, or of a `const` whose value is either.
 * @type {(checker: ts.TypeChecker, node: ts.Node) => string | undefined}
 */
const constantOf = (checker, node) => {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (isCx(node)) {
    const parts = node.arguments.map((argument) => constantOf(checker, argument));
    return parts.includes(undefined) ? undefined : parts.join(" ");
  }
  let symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
  if (symbol && symbol.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol);
  const source = symbol?.valueDeclaration;
  if (!source || !ts.isVariableDeclaration(source) || !source.initializer) return undefined;
  return source.parent.flags & ts.NodeFlags.Const
    ? constantOf(checker, source.initializer)
    : undefined;
};

/**
 * The children of a node whose value is a list of classes.
 * @type {(node: ts.Node, isClasses: boolean) => (ts.Node | undefined)[]}
 */
const classHolders = (node, isClasses) => {
  if (ts.isJsxAttribute(node) && node.name.getText() === "className") return [node.initializer];
  if (!isClasses) return [];
  if (ts.isJsxExpression(node) || ts.isParenthesizedExpression(node)) return [node.expression];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse];
  if (ts.isArrowFunction(node)) return [node.body];
  if (!ts.isBinaryExpression(node)) return [];
  const operator = node.operatorToken.getText();
  if (operator === "&&") return [node.right];
  return operator === "||" || operator === "??" ? [node.left, node.right] : [];
};
