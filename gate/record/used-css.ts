import postcss, { type Container, type Root } from "postcss";
import selectorParser from "postcss-selector-parser";

/**
 * Keeps the rules that markup with these classes could use. It works on the source text, because
 * the browser's own serialisation rounds numbers and loses shorthands that hold a variable.
 */
export function keepUsedCss(css: string, classes: ReadonlySet<string>): Root {
  const root = postcss.parse(css);
  root.walkComments((comment) => void comment.remove());
  root.walkRules((rule) => {
    if (rule.parent?.type === "atrule" && /keyframes$/.test(rule.parent.name)) return;
    if (!couldMatch(rule.selector, classes)) rule.remove();
  });
  dropEmptyBlocks(root);
  root.walk((node) => {
    if (node.type !== "decl") node.raws.before = "\n";
  });
  return root;
}

/** A class inside `:is()` or `:not()` proves nothing, so only those outside are required. */
function couldMatch(selectors: string, classes: ReadonlySet<string>): boolean {
  return selectorParser()
    .astSync(selectors)
    .nodes.some(({ nodes }) => nodes.every((n) => n.type !== "class" || classes.has(n.value)));
}

function dropEmptyBlocks(container: Container): void {
  container.each((node) => {
    if (node.type !== "atrule" || !node.nodes) return;
    dropEmptyBlocks(node);
    // An empty layer still takes its place in the order.
    if (node.nodes.length === 0 && node.name !== "layer") node.remove();
  });
}
