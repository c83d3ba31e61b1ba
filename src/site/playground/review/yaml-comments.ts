// js-yaml's tree holds no comments. They stand between its scalars, so each is tied to the first
// scalar of a line, and follows that scalar wherever an edit moves it.
import { EVENT_ID, parseEvents, SCALAR_STYLE, visit, type Document, type Node } from "js-yaml";
import { append } from "../../../policy/core/collections.ts";

interface LineComments {
  /** Whole lines, blank ones included. */
  above: string[];
  beside: string;
}

export interface Comments {
  byNode: Map<Node, LineComments>;
  /** The lines after the last value. */
  below: string[];
}

const BLOCKS: number[] = [SCALAR_STYLE.LITERAL_BLOCK, SCALAR_STYLE.FOLDED_BLOCK];
const COMMENT = /(?<=^|\s)#.*/;

/** Each scalar that has text, with where that stands in the source. */
function scalarsIn(
  source: string,
  documents: Document[],
): { node: Node; start: number; end: number; isBlock: boolean }[] {
  const nodes: Node[] = [];
  visit(documents, (node) => void (node.kind === "scalar" && nodes.push(node)));
  return parseEvents(source, {})
    .filter((event) => event.type === EVENT_ID.SCALAR)
    .flatMap(({ valueStart: start, valueEnd: end, style }, index) => {
      const node = nodes[index];
      return node && start >= 0 ? { node, start, end, isBlock: BLOCKS.includes(style) } : [];
    });
}

export function findComments(source: string, documents: Document[]): Comments {
  const byNode = new Map<Node, LineComments>();
  let line: LineComments | undefined;
  let position = 0;

  /** Gives the open line its comment, and returns the whole lines of a gap if it has a break. */
  const readGap = (gap: string): string[] | undefined => {
    const parts = gap.split("\n");
    const isMidLine = position > 0 && source[position - 1] !== "\n";
    if (isMidLine && parts.length === 1) return undefined;
    const comment = isMidLine && COMMENT.exec(parts.shift() ?? "");
    if (line && comment) line.beside += ` ${comment[0]}`;
    return parts
      .slice(0, -1)
      .flatMap((part) => (part.trim() ? (COMMENT.exec(part)?.[0] ?? []) : ""));
  };

  for (const { node, start, end, isBlock } of scalarsIn(source, documents)) {
    const above = readGap(source.slice(position, start));
    if (above && !isBlock) byNode.set(node, (line = { above, beside: "" }));
    position = end;
  }
  const rest = source.slice(position).trimEnd();
  return { byNode, below: (rest && readGap(`${rest}\n`)) || [] };
}

/** `text` is the documents as js-yaml presents them. */
export function withComments(
  text: string,
  documents: Document[],
  { byNode, below }: Comments,
): string {
  const byLineStart = new Map<number, LineComments[]>();
  for (const { node, start } of scalarsIn(text, documents)) {
    const comments = byNode.get(node);
    if (comments) append(byLineStart, text.lastIndexOf("\n", start) + 1, comments);
  }
  const commented = text.replace(/^( *).+/gm, (line, indent: string, start: number) => {
    const all = byLineStart.get(start) ?? [];
    const above = all.flatMap((it) => it.above).map((comment) => comment && indent + comment);
    return [...above, line + all.map((it) => it.beside).join("")].join("\n");
  });
  return commented + below.map((line) => `${line}\n`).join("");
}
