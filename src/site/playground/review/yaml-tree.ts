import {
  COLLECTION_STYLE,
  CORE_SCHEMA,
  eventsToAst,
  jsToAst,
  load,
  mergeTag,
  parseEvents,
  present,
  SCALAR_STYLE,
  visit,
  type Document,
  type Node,
} from "js-yaml";
import type { Path } from "../../../policy/core/document.ts";
import { findComments, withComments, type Comments } from "./yaml-comments.ts";

const schema = CORE_SCHEMA.withTags(mergeTag);

/** YAML that can be edited, and keeps the comments and spellings of all that is not. */
export class YamlTree {
  readonly #documents: Document[];
  readonly #comments: Comments;

  constructor(source: string) {
    this.#documents = eventsToAst(parseEvents(source, {}), { source, schema });
    this.#comments = findComments(source, this.#documents);
    const anchored = new Map<string, Node>();
    visit(this.#documents, (node) => {
      // An edit to an anchored value would otherwise reach every place that refers to it.
      if (node.kind === "alias") Object.assign(node, structuredClone(anchored.get(node.anchor)));
      else if (node.anchor) anchored.set(node.anchor, node);
      Object.assign(node, { anchor: undefined });
      // On one line, so that a comment beside it can't fall inside it.
      if (
        node.kind === "scalar" &&
        node.style === SCALAR_STYLE.SINGLE_QUOTED &&
        node.value.includes("\n")
      ) {
        node.style = SCALAR_STYLE.DOUBLE_QUOTED;
      }
    });
  }

  get value(): unknown {
    return load(this.#present(), { schema });
  }

  get text(): string {
    return withComments(this.#present(), this.#documents, this.#comments);
  }

  /** Sets a field of a mapping, which is made if need be. `undefined` removes the field. */
  set(path: Path, value: unknown): void {
    if (value === undefined) return this.#put(path, undefined);
    const node = nodeOf(value);
    if (node.kind === "mapping" || node.kind === "sequence") node.style = COLLECTION_STYLE.FLOW;
    this.#put(path, node);
  }

  /** Adds an item to a list, which is made if need be, and returns its index. */
  insert(path: Path, value: unknown, index?: number): number {
    const found = this.#find(path);
    const list = found?.kind === "sequence" && found.items.length > 0 ? found : undefined;
    if (!list) {
      this.#put(path, nodeOf([value]));
      return 0;
    }
    const position = index ?? list.items.length;
    list.items.splice(position, 0, nodeOf(value));
    return position;
  }

  #find(path: Path): Node | undefined {
    const root = this.#documents[0]?.contents ?? undefined;
    return path.reduce<Node | undefined>((node, key) => {
      if (node?.kind === "sequence") return node.items[Number(key)];
      return node?.kind === "mapping" ? node.items.find(hasKey(key))?.value : undefined;
    }, root);
  }

  #put(path: Path, value: Node | undefined): void {
    const [parentPath, key = ""] = [path.slice(0, -1), path.at(-1)];
    if (parentPath.length > 0 && this.#find(parentPath)?.kind !== "mapping")
      this.#put(parentPath, nodeOf({}));
    const parent = this.#find(parentPath);
    if (parent?.kind !== "mapping") return;
    const entry = parent.items.find(hasKey(key));
    if (!value) parent.items = parent.items.filter((it) => it !== entry);
    else if (entry) entry.value = value;
    else parent.items.push({ key: nodeOf(key), value });
  }

  #present(): string {
    return present(this.#documents, {
      schema,
      lineWidth: -1,
      flowBracketPadding: true,
      quoteStyle: "double",
    });
  }
}

const hasKey =
  (name: string | number) =>
  ({ key }: { key: Node }): boolean =>
    key.kind === "scalar" && key.value === String(name);

function nodeOf(value: unknown): Node {
  const node = jsToAst(value, schema, { noRefs: true, skipInvalid: true })[0]?.contents;
  if (!node) throw new TypeError(`${String(value)} can't be written as YAML.`);
  return node;
}
