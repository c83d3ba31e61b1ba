import { isCollection, isMap, isScalar, isSeq, parseDocument, visit, type Document } from "yaml";
import type { Path } from "../../../policy/core/document.ts";

/** YAML that can be edited without losing its comments or its quotes. */
export class YamlDocument {
  readonly #document: Document;

  constructor(source: string) {
    this.#document = parseDocument(source, { merge: true });
    const [error] = this.#document.errors;
    if (error) throw error;
    expandAliases(this.#document);
  }

  get value(): unknown {
    return this.#document.toJS();
  }

  get text(): string {
    return this.#document.toString({ lineWidth: 0 });
  }

  /** Sets a field, and creates its parents if they are missing. `undefined` removes the field. */
  set(path: Path, value: unknown): void {
    const document = this.#document;
    const old = document.getIn(path, true);
    if (value === undefined) return void (old !== undefined && document.deleteIn(path));

    const node = document.createNode(value, { flow: true, aliasDuplicateObjects: false });
    if (isScalar(old) || isCollection(old)) node.comment = old.comment;
    // A list of limits is too long for one line, so each limit gets its own.
    if (isSeq(node) && node.items.some(isMap)) {
      node.flow = false;
      for (const item of node.items.filter(isMap)) item.flow = true;
    }
    document.setIn(path, node);
  }

  /** Adds an item to a list, by default at the end, and returns its index. */
  insert(path: Path, value: unknown, index?: number): number {
    const list = this.#document.getIn(path);
    const item = this.#document.createNode(value, { aliasDuplicateObjects: false });
    if (!isSeq(list)) {
      this.#document.setIn(path, this.#document.createNode([item]));
      return 0;
    }
    if (list.items.length === 0) list.flow = false;
    const position = index ?? list.items.length;
    list.items.splice(position, 0, item);
    return position;
  }
}

/** Writes out aliases and `<<` merges, so that an edit changes one place only. */
function expandAliases(document: Document): void {
  visit(document, {
    Alias(_, alias) {
      const { comment, commentBefore, spaceBefore } = alias;
      const copy = document.createNode(alias.toJS(document), {
        flow: true,
        aliasDuplicateObjects: false,
      });
      return Object.assign(copy, { comment, commentBefore, spaceBefore });
    },
  });
  visit(document, {
    Value: (_, node) => void (node.anchor = undefined),
    Map(_, map) {
      map.anchor = undefined;
      const merged: Record<string, unknown> = map.toJS(document);
      // The library stores the key `<<` as a symbol.
      map.items = map.items.filter(({ key }) => !isScalar(key) || typeof key.value !== "symbol");
      const written: Record<string, unknown> = map.toJS(document);
      for (const key of Object.keys(merged).filter((it) => !Object.hasOwn(written, it))) {
        map.add(document.createPair(key, merged[key], { flow: true }));
      }
    },
  });
}
