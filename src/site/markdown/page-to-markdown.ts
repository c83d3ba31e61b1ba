import type { Element } from "hast";
import { fromHtml } from "hast-util-from-html";
import { matches, select } from "hast-util-select";
import { toMdast } from "hast-util-to-mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";

interface MarkdownPage {
  siteName: string;
  title: string;
  description: string;
  markdown: string;
}

// Search skips the site's own controls, and so does the Markdown.
const NOT_PROSE =
  "h1, [data-pagefind-ignore], .sl-anchor-link, .sr-only, svg, astro-island, [hidden]:not([role=tabpanel]), [role=tablist]";

/**
 * A built docs page as Markdown. It starts from the HTML so that generated parts, such as props and
 * guidance, are in it. `resolve` makes a link work away from the page.
 */
export function pageToMarkdown(
  html: string,
  resolve: (href: string) => string,
): MarkdownPage | undefined {
  const page = fromHtml(html);
  const heading = select("main[data-pagefind-body] h1", page)?.children[0];
  const content = select(".sl-markdown-content", page);
  if (heading?.type !== "text" || !content) return undefined;

  simplify(content, resolve);
  const title = heading.value.trim();
  const body = toMarkdown(toMdast(content), {
    bullet: "-",
    extensions: [gfmToMarkdown({ tablePipeAlign: false })],
  });
  const meta = (key: string) => String(select(`meta[${key}]`, page)?.properties.content ?? "");
  const siteName = meta('property="og:site_name"');
  return {
    siteName,
    title,
    description: meta("name=description"),
    markdown: `# ${title}\n\n${body}`,
  };
}

function simplify(parent: Element, resolve: (href: string) => string): void {
  parent.children = parent.children.flatMap((node): Element["children"] => {
    if (node.type !== "element") return node.type === "text" ? [node] : [];
    if (matches(NOT_PROSE, node)) return [];
    if (matches(".expressive-code", node)) return [codeBlock(node)];
    for (const key of ["href", "src"]) {
      const address = node.properties[key];
      if (typeof address === "string") node.properties[key] = resolve(address);
    }
    simplify(node, resolve);
    // An inline element that a class sets on its own line would otherwise run into its neighbours.
    const space = { type: "text", value: " " } as const;
    return matches(":is(span, strong):is(.block, .flex)", node) ? [space, node, space] : [node];
  });
}

/** Highlighted code is a nest of lines, but its Copy button holds the plain text. */
function codeBlock(block: Element): Element {
  const language = select("pre", block)?.properties.dataLanguage;
  const value = String(select("[data-code]", block)?.properties.dataCode).replaceAll(
    "\u007f",
    "\n",
  );
  const code: Element = {
    type: "element",
    tagName: "code",
    properties: { className: [`language-${language}`] },
    children: [{ type: "text", value }],
  };
  return { type: "element", tagName: "pre", properties: {}, children: [code] };
}
