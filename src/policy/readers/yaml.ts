import type { Event } from "js-yaml";
import {
  checkSize,
  lazyOrigin,
  MAX_CHARACTERS,
  MAX_DEPTH,
  tooDeep,
  withoutByteOrderMark,
  type Document,
  type Path,
  type SourceFile,
} from "../core/document.ts";
import { InputError } from "../core/input-error.ts";

type Yaml = typeof import("js-yaml");

interface YamlOptions {
  /** The file's line on which the text begins, for frontmatter. */
  firstLine?: number;
}

/** Parses one YAML document. The parser is loaded on first use, so JSON never pays for it. */
export async function parseYaml(
  file: SourceFile,
  { firstLine = 1 }: YamlOptions = {},
): Promise<Document> {
  checkSize(file);
  const yaml = await import("js-yaml");
  const source = withoutByteOrderMark(file.text).replace(/\r\n?/g, "\n");

  let events: Event[];
  let values: unknown[];
  try {
    events = yaml.parseEvents(source, { maxDepth: MAX_DEPTH + 1 });
    const schema = yaml.CORE_SCHEMA.withTags(yaml.mergeTag);
    values = yaml.constructFromEvents(events, { source, schema });
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    const origin = { file: file.name, line: error.mark && error.mark.line + firstLine };
    if (error.reason.includes("maxDepth")) throw tooDeep(origin);
    throw new InputError(
      `This is not valid YAML, so it was not read: ${causeOf(error.reason)}.`,
      origin,
    );
  }

  const [value = null, ...others] = values.filter((it) => it !== null);
  if (others.length > 0) {
    throw new InputError(
      "The file contains several YAML documents, so it was not read. Give each a file.",
      { file: file.name },
    );
  }
  checkExpansion(file.name, value);

  let root: Place | undefined;
  const lineOf = (path: Path): number => {
    let place = (root ??= placesOf(yaml, source, events));
    for (const key of path) {
      const next = place.children.get(String(key));
      if (!next) break;
      place = next;
    }
    return place.line + firstLine;
  };
  return { name: file.name, value, originOf: (path) => lazyOrigin(file.name, () => lineOf(path)) };
}

/** The parser's reason, without what it quotes from the file, which may contain secrets. */
function causeOf(reason: string): string {
  if (reason.includes("alias")) return "a value that begins with * must be in quotes";
  if (reason.includes("duplicated")) return "a key appears twice, so keep one";
  if (reason.includes("indentation"))
    return "check the indentation, and quote a value that contains a colon";
  return reason.replace(/(: | "| !<).*/s, "");
}

/** Aliases let a small file stand for a huge or endless value. */
function checkExpansion(file: string, root: unknown): void {
  let size = 0;
  (function measure(value: unknown, depth: number): void {
    size += typeof value === "string" ? value.length + 1 : 2;
    if (size > MAX_CHARACTERS) {
      throw new InputError(
        "Its aliases expand past the size limit, so it was not read. Use fewer.",
        { file },
      );
    }
    if (typeof value !== "object" || value === null) return;
    if (depth === MAX_DEPTH) throw tooDeep({ file });
    Object.values(value).forEach((item) => measure(item, depth + 1));
  })(root, 0);
}

interface Place {
  /** From 0. A mapping's entry is on the line of its key. */
  line: number;
  children: Map<string, Place>;
}

/** The line of every value, from the parser's events. */
function placesOf(
  { EVENT_ID, getScalarValue }: Yaml,
  source: string,
  events: readonly Event[],
): Place {
  let [line, nextBreak, position] = [0, source.indexOf("\n"), 0];
  function read(): Place & { text: string } {
    const event = events[position++];
    if (!event || event.type === EVENT_ID.POP) return { line, children: new Map(), text: "" };
    const offset =
      "start" in event
        ? event.start
        : "valueStart" in event
          ? event.valueStart
          : "anchorStart" in event
            ? event.anchorStart
            : 0;
    for (; nextBreak >= 0 && nextBreak < offset; line++)
      nextBreak = source.indexOf("\n", nextBreak + 1);

    const text = event.type === EVENT_ID.SCALAR ? getScalarValue(source, event) : "";
    const place = { line, children: new Map<string, Place>(), text };
    if (event.type === EVENT_ID.SCALAR || event.type === EVENT_ID.ALIAS) return place;
    while (position < events.length && events[position]?.type !== EVENT_ID.POP) {
      const item = read();
      if (event.type === EVENT_ID.MAPPING)
        place.children.set(item.text, { ...read(), line: item.line });
      else place.children.set(String(place.children.size), item);
    }
    position++;
    return place;
  }

  let root: Place = { line: 0, children: new Map() };
  while (position < events.length) {
    const contents = read().children.get("0");
    if (contents?.children.size) root = contents;
  }
  return root;
}
