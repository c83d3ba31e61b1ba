import type { Outline } from "./in-page.ts";

/** What a designer would call the common elements. The rest go by their tag. */
const NOUNS: Record<string, string> = {
  a: "link",
  body: "page",
  html: "page",
  hr: "separator",
  img: "image",
  input: "field",
  li: "list item",
  nav: "navigation",
  ol: "list",
  p: "paragraph",
  svg: "icon",
  textarea: "field",
  td: "cell",
  tr: "row",
  ul: "list",
  "#text": "text",
};

/** These say nothing about what they hold. */
const ANONYMOUS = /^(div|span|i|b|astro-.*)$/;

function roleOf({ name, attributes }: Outline): string {
  if (name === "input" && /^(checkbox|radio)$/.test(attributes.type ?? ""))
    return attributes.type ?? name;
  return attributes.role ?? NOUNS[name] ?? name.replace(/^h\d$/, "heading");
}

/** What a node is. A control goes by its role, since its slot is often a verb. */
export function nounOf(node: Outline): string {
  const role = roleOf(node);
  return /^(button|link)$/.test(role) ? role : (node.attributes["data-slot"] ?? role);
}

/** Names the last of a line of ancestors: by its slot, or by its role and the slot around it. */
export function nameOfPart(line: Outline[]): string {
  const drawing = line.findIndex(({ name }) => name === "svg");
  const [node, ...around] = (drawing < 0 ? line : line.slice(0, drawing + 1)).toReversed();
  if (!node) return "page";
  const slot = node.attributes["data-slot"];
  if (slot) return slot;

  const isAnonymous = (it: Outline) => ANONYMOUS.test(roleOf(it));
  const holder = around.find(
    (it) => it.attributes["data-slot"] || (isAnonymous(node) && !isAnonymous(it)),
  );
  return holder
    ? `${roleOf(node)} in ${holder.attributes["data-slot"] ?? roleOf(holder)}`
    : roleOf(node);
}

/** Each node's line of ancestors, ending in itself, by its number. */
export function linesOf(root: Outline): Map<number, Outline[]> {
  const lines = new Map<number, Outline[]>();
  const visit = (node: Outline, above: Outline[]) => {
    const line = [...above, node];
    lines.set(node.id, line);
    for (const child of node.children) visit(child, line);
  };
  visit(root, []);
  return lines;
}
