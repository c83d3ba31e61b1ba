import { isElement, type Outline } from "./outline.ts";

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

/** These say nothing about what they contain. */
const ANONYMOUS = /^(div|span|i|b|slot)$/;

/** The name that a component gives one of its parts. */
function slotOf({ attributes }: Outline): string | undefined {
  return attributes["data-slot"] ?? attributes.part?.split(" ")[0];
}

function roleOf({ name, attributes }: Outline): string {
  if (name === "input" && /^(checkbox|radio)$/.test(attributes.type ?? ""))
    return attributes.type ?? name;
  return attributes.role ?? NOUNS[name] ?? name.replace(/^h\d$/, "heading");
}

/** What a node is. A control goes by its role, since its slot is often a verb. */
export function nounOf(node: Outline): string {
  const role = roleOf(node);
  return /^(button|link)$/.test(role) ? role : (slotOf(node) ?? role);
}

/** Names the last element of a path: by its slot, or by its role and the component around it. */
export function nameOfPart(path: Outline[]): string {
  const [node, ...around] = partPath(path).toReversed();
  if (!node) return "page";
  const hostOf = (it: Outline) => (it.children[0]?.name === "#shadow" ? it.name : undefined);
  const name = node.attributes["data-slot"] ?? hostOf(node);
  if (name) return name;

  const component = around.map((it) => it.attributes["data-slot"] ?? hostOf(it)).find(Boolean);
  const role = slotOf(node) ?? roleOf(node);
  if (!ANONYMOUS.test(role)) return component ? `${role} in ${component}` : role;
  const className = node.attributes.class?.trim().split(/\s+/)[0];
  if (!component && className) return `${role}.${className}`;

  // A custom element with no shadow root is usually a framework's wrapper.
  const isNamed = (it: Outline) => !ANONYMOUS.test(roleOf(it)) && !roleOf(it).includes("-");
  const holder = around.find((it) => it.attributes["data-slot"] || hostOf(it) || isNamed(it));
  return holder ? `${role} in ${holder.attributes["data-slot"] ?? roleOf(holder)}` : role;
}

/** Two elements are the same place when they have the same name and the same classes. */
export function placeOf(path: Outline[]): string {
  return `${nameOfPart(path)} ${partPath(path).at(-1)?.attributes.class ?? ""}`;
}

/** The shapes within a drawing are not parts of their own. */
function partPath(path: Outline[]): Outline[] {
  const drawing = path.findIndex(({ name }) => name === "svg");
  return (drawing < 0 ? path : path.slice(0, drawing + 1)).filter(isElement);
}
