import { globSync, readFileSync } from "node:fs";
import ts from "typescript";

interface Member {
  name: string;
  type: string;
  /** The values of each named union in the type, by its name. */
  unions: Record<string, string>;
  isRequired: boolean;
  description: string;
  /** From the member's `@default` tag. */
  defaultValue?: string;
}

type Declaration = ts.InterfaceDeclaration | ts.TypeAliasDeclaration;
type Find = (name: string) => Declaration | undefined;

const printer = ts.createPrinter({ removeComments: true });
const oneLine = (node: ts.Node) =>
  printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/\s+/g, " ");

/** The members of an interface in a pattern's folder, with their comments, inherited ones last. */
export function membersOf(pattern: string, name: string): Member[] {
  const find = finderIn(pattern);
  const declaration = find(name);
  if (!declaration || !ts.isInterfaceDeclaration(declaration)) {
    throw new Error(`Expected an interface ${name} in components/${pattern}/.`);
  }

  const inherited = (declaration.heritageClauses ?? [])
    .flatMap((clause) => [...clause.types])
    .flatMap((parent) => membersOf(pattern, parent.expression.getText()));
  return [
    ...declaration.members.map((member) => describe(member, declaration, find)),
    ...inherited,
  ];
}

function finderIn(pattern: string): Find {
  const sources = globSync(`components/{${pattern},shared}/**/*.{ts,tsx}`, {
    exclude: ["**/examples/**", "**/*.test.*"],
  }).map((file) => ({ file, text: readFileSync(file, "utf8") }));

  return (name) =>
    sources
      .filter(({ text }) => text.includes(`interface ${name}`) || text.includes(`type ${name} =`))
      .flatMap(({ file, text }) => [
        ...ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true).statements,
      ])
      .filter((node) => ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node))
      .find((candidate) => candidate.name.text === name);
}

function describe(member: ts.TypeElement, owner: ts.InterfaceDeclaration, find: Find): Member {
  const name = member.name?.getText() ?? "";
  const doc = ts.getJSDocCommentsAndTags(member).find(ts.isJSDoc);
  const description = ts.getTextOfJSDocComment(doc?.comment);
  if (!description) {
    throw new Error(
      `${owner.name.text}.${name} has no /** comment */, and comments are the API reference.`,
    );
  }
  const defaultTag = doc?.tags?.find((tag) => tag.tagName.text === "default");
  const type = (ts.isPropertySignature(member) && member.type) || member;

  const unions = namesIn(type).flatMap((used) => {
    // A type parameter takes the values of its constraint.
    const parameter = owner.typeParameters?.find((candidate) => candidate.name.text === used);
    const values = valuesOf(parameter?.constraint?.getText() ?? used, find);
    return values ? [[used, values] as const] : [];
  });
  return {
    name,
    type: oneLine(type),
    unions: Object.fromEntries(unions),
    isRequired: !member.questionToken,
    description: description.replace(/\s+/g, " "),
    defaultValue: ts.getTextOfJSDocComment(defaultTag?.comment),
  };
}

function namesIn(node: ts.Node): string[] {
  const inner = node.getChildren().flatMap(namesIn);
  return ts.isTypeReferenceNode(node) ? [node.typeName.getText(), ...inner] : inner;
}

/** What a name stands for, if it is a union or the keys of an interface. */
function valuesOf(name: string, find: Find): string | undefined {
  const alias = find(name);
  if (!alias || !ts.isTypeAliasDeclaration(alias)) return undefined;
  if (ts.isUnionTypeNode(alias.type)) return oneLine(alias.type);

  const keyed = ts.isTypeOperatorNode(alias.type) ? find(alias.type.type.getText()) : undefined;
  if (!keyed || !ts.isInterfaceDeclaration(keyed)) return undefined;
  return keyed.members.map(({ name }) => `"${name?.getText().replaceAll('"', "")}"`).join(" | ");
}
