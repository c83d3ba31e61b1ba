// A style sheet is read from its source text, because the browser's own serialisation rounds
// numbers and loses shorthands that contain a variable.
import type { AtRule, ChildNode, Container } from "postcss";
import parseLeniently from "postcss-safe-parser";
import selectorParser from "postcss-selector-parser";

/** A selector's test of an attribute. With no operator, it only asks that there is one. */
export interface AttributeTest {
  name: string;
  /** `attr()` is for a declaration that draws the attribute's value. */
  operator?: string | undefined;
  value?: string | undefined;
}

export interface CssRule {
  /** The at-rules around it, from the outside in. */
  within: string[];
  text: string;
  /** For each of its selectors, the classes that it needs. Absent if it is not a style rule. */
  classes?: string[][] | undefined;
  attributes: AttributeTest[];
  /** The family of a `@font-face`. */
  fontFamily?: string | undefined;
  /** The address of an `@import`, whose conditions are in `within`. */
  imports?: string | undefined;
}

const GROUP = /^(media|supports|layer|container|scope|starting-style)$/i;
const IMPORT =
  /^(?:url\(\s*)?(["']?)(?<address>.*?)\1\s*\)?(?:\s*(?<layer>layer)(?:\((?<name>.*?)\))?)?(?:\s*supports(?<supports>\((?:[^()]|\([^()]*\))*\)))?(?:\s+(?<media>.*))?$/s;

const parsed = new Map<string, CssRule[]>();
const CACHE_SIZE = 500;

/** Every shot of a site has the same few sheets, so each text is parsed once. */
export function parseSheet(css: string): CssRule[] {
  let rules = parsed.get(css);
  if (!rules) {
    if (parsed.size >= CACHE_SIZE) parsed.clear();
    const root = parseLeniently(css, { map: { prev: false } });
    root.walkComments((comment) => void comment.remove());
    parsed.set(css, (rules = flatten(root as Container, [])));
  }
  return rules;
}

/** Whether markup with these classes could use the rule. */
export function couldMatch({ classes }: CssRule, present: ReadonlySet<string>): boolean {
  return !classes || classes.some((needed) => needed.every((name) => present.has(name)));
}

/** Writes rules one to a line, and opens each at-rule once for the neighbours that share it. */
export function writeSheet(rules: Pick<CssRule, "within" | "text">[]): string {
  const lines: string[] = [];
  let open: string[] = [];
  for (const { within, text } of [...rules, { within: [], text: "" }]) {
    let shared = 0;
    while (shared < open.length && open[shared] === within[shared]) shared++;
    lines.push(...open.slice(shared).map(() => "}"), ...within.slice(shared).map((it) => `${it}{`));
    if (text) lines.push(text);
    open = within;
  }
  return `${lines.join("\n")}\n`;
}

function flatten(container: Container, within: string[]): CssRule[] {
  return (container.nodes ?? []).flatMap((node): CssRule[] => {
    if (node.type !== "atrule") return [{ within, ...describe(node) }];
    const name = node.name.toLowerCase();
    if (name === "charset") return [];
    if (name === "import") return [readImport(node, within)];
    if (!GROUP.test(name) || !node.nodes) return [{ within, ...describe(node) }];
    const inside = [...within, `@${name} ${node.params}`];
    // A layer that ends up empty still takes its place in the order.
    const place = name === "layer" ? [{ within: inside, text: "", attributes: [] }] : [];
    return [...place, ...flatten(node, inside)];
  });
}

function readImport({ params }: AtRule, within: string[]): CssRule {
  const { address, layer, name = "", supports, media } = IMPORT.exec(params)?.groups ?? {};
  const conditions = [
    supports && `@supports ${supports}`,
    media && `@media ${media}`,
    layer && `@layer ${name}`,
  ].filter((it) => typeof it === "string");
  return { within: [...within, ...conditions], text: "", attributes: [], imports: address };
}

function describe(node: ChildNode): Omit<CssRule, "within"> {
  const text = `${node}`.trim() + ("nodes" in node && node.nodes ? "" : ";");
  const drawn = [...text.matchAll(/\battr\(\s*([\w-]+)/g)];
  const attributes: AttributeTest[] = drawn.map(([, name = ""]) => ({ name, operator: "attr()" }));
  if (node.type === "atrule") {
    const family = /^@font-face[^]*?font-family\s*:\s*([^;}]+)/i.exec(text)?.[1];
    return { text, attributes, fontFamily: family?.replace(/["']/g, "").trim() };
  }
  if (node.type !== "rule") return { text, attributes };

  const readSelectors = (selectors: string) => {
    try {
      const list = selectorParser().astSync(selectors);
      list.walkAttributes(({ attribute, operator, value }) => {
        attributes.push({ name: attribute, operator, value });
      });
      // A class inside `:is()` or `:not()` proves nothing, so only those outside are needed.
      return list.nodes.map(({ nodes }) =>
        nodes.flatMap((it) => (it.type === "class" ? it.value : [])),
      );
    } catch {
      // Whether it is a valid selector is the browser's to decide.
      return undefined;
    }
  };
  node.walkRules((nested) => void readSelectors(nested.selector));
  return { text, classes: readSelectors(node.selector), attributes };
}
