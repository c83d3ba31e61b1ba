import { parse, type MemberNode, type ObjectNode, type ValueNode } from "@humanwhocodes/momoa";
import {
  checkSize,
  isTooDeep,
  lazyOrigin,
  tooDeep,
  withoutByteOrderMark,
  type Document,
  type Path,
  type SourceFile,
} from "../core/document.ts";
import { InputError } from "../core/input-error.ts";

interface JsonOptions {
  /** Whether this value's file may not repeat a key in one object. Otherwise the last one counts. */
  uniqueKeys?: boolean | ((value: unknown) => boolean);
}

/** Parses strict JSON. Errors never quote the file, which may contain secrets. */
export function parseJson(file: SourceFile, { uniqueKeys }: JsonOptions = {}): Document {
  checkSize(file);
  const text = withoutByteOrderMark(file.text);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw syntaxError(file.name, text);
  }
  if (isTooDeep(value)) throw tooDeep({ file: file.name });

  let tree: ValueNode | undefined;
  const root = (): ValueNode => (tree ??= parse(text).body);
  const needsUniqueKeys = typeof uniqueKeys === "function" ? uniqueKeys(value) : uniqueKeys;
  if (needsUniqueKeys) refuseRepeatedKeys(file.name, root());
  return {
    name: file.name,
    value,
    originOf: (path) => lazyOrigin(file.name, () => lineOf(root(), path)),
  };
}

function keyOf({ name }: MemberNode): string {
  return name.type === "String" ? name.value : name.name;
}

const membersByKey = new WeakMap<ObjectNode, Map<string, MemberNode>>();

function memberOf(node: ObjectNode, key: string): MemberNode | undefined {
  let members = membersByKey.get(node);
  if (!members) {
    members = new Map(node.members.map((member) => [keyOf(member), member]));
    membersByKey.set(node, members);
  }
  return members.get(key);
}

function lineOf(root: ValueNode, path: Path): number {
  let node = root;
  let line = root.loc.start.line;
  for (const key of path) {
    const child =
      node.type === "Object"
        ? memberOf(node, String(key))
        : node.type === "Array"
          ? node.elements[Number(key)]
          : undefined;
    if (!child) break;
    line = child.loc.start.line;
    node = child.value;
  }
  return line;
}

function refuseRepeatedKeys(file: string, node: ValueNode): void {
  if (node.type === "Array") for (const item of node.elements) refuseRepeatedKeys(file, item.value);
  if (node.type !== "Object") return;
  const seen = new Set<string>();
  for (const member of node.members) {
    const key = keyOf(member);
    if (seen.has(key)) {
      throw new InputError(
        `The key ${JSON.stringify(key)} appears twice, so one value would be lost. Keep one.`,
        { file, line: member.loc.start.line },
      );
    }
    seen.add(key);
    refuseRepeatedKeys(file, member.value);
  }
}

function syntaxError(file: string, text: string): InputError {
  const problem = (cause: string, offset?: number): InputError =>
    new InputError(`This is not valid JSON, so it was not read. ${cause}`, {
      file,
      line: offset === undefined ? undefined : text.slice(0, offset).split(/\r\n?|\n/).length,
    });
  if (text.trim() === "") return problem("The file is empty.");

  try {
    parse(text);
  } catch (error) {
    if (error instanceof RangeError) return tooDeep({ file });
    const { offset = text.length } = error as { offset?: number };
    const before = text.slice(0, offset).trimEnd();
    const rest = text.slice(offset);
    if (/^[\]}]/.test(rest) && before.endsWith(",")) {
      return problem("Remove the trailing comma.", before.length);
    }
    if (/^\/[/*]/.test(rest)) return problem("Remove the comment: JSON has none.", offset);
    if (/^[\t\r\n]\s*\S/.test(rest)) {
      return problem("Close the string, or write its line break or tab as \\n or \\t.", offset);
    }
    if (!/[\]}]/.test(text.trimEnd().slice(-1)) && !rest.trimEnd().includes("\n")) {
      return problem("It ends too soon: close every bracket and quote.", offset);
    }
    return problem(
      "Look on this line for a missing comma, quote or bracket, or a stray character.",
      offset,
    );
  }
  return problem("Check it with an editor that marks errors in JSON.");
}
