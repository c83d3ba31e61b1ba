import MarkdownIt from "markdown-it";
import type { SourceFile } from "../core/document.ts";
import { InputError } from "../core/input-error.ts";

/** A heading, with the content between it and the next one. */
export interface Section {
  title: string;
  level: number;
  line: number;
  /** The contents of its code spans and code blocks. */
  code: string[];
  /** The words of an `<!-- upfront: ... -->` comment. */
  marker?: { words: string[]; line: number };
}

export interface Outline {
  file: string;
  /** Its frontmatter lists tools or sets a mode, so it is also a source of rules. */
  hasRules: boolean;
  sections: Section[];
  /** The addresses of its links, and code spans that look like a Markdown file's path. */
  links: string[];
}

const MAX_MARKDOWN_CHARACTERS = 2_000_000;
const RULES_FIELD = /^["']?(?:(?:(?:dis)?allowed[-_]?)?tools|permissionMode)["']?\s*:/im;
const FRONTMATTER = /^\s*---[ \t]*\n(?:[^\n]*\n)*?---[ \t]*(?:\n|$)/;
const MARKER = /<!--\s*upfront:([^<>]*)-->/;

const parser = new MarkdownIt({ html: true });

/** The headings of a Markdown file. Its frontmatter and code blocks are skipped. */
export function outline(file: SourceFile): Outline {
  if (file.text.length > MAX_MARKDOWN_CHARACTERS) {
    throw new InputError(
      `Markdown is limited to ${MAX_MARKDOWN_CHARACTERS / 1e6} million characters, so its headings were not read. Split the file.`,
      { file: file.name },
    );
  }
  if (file.text.trim() === "") {
    throw new InputError("The file is empty, so there is nothing to read.", { file: file.name });
  }
  // A pasted no-break space after # would hide a heading that the agent still reads.
  const text = file.text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const frontmatter = FRONTMATTER.exec(text)?.[0] ?? "";
  const tokens = parser.parse(
    frontmatter.replace(/[^\n]/g, "") + text.slice(frontmatter.length),
    {},
  );
  const sections: Section[] = [];
  const links: string[] = [];

  tokens.forEach((block, index) => {
    const line = (block.map?.[0] ?? 0) + 1;
    if (block.type === "heading_open") {
      const title = (tokens[index + 1]?.children ?? [])
        .filter(({ type }) => type !== "html_inline")
        .map(({ type, content }) => (type === "softbreak" ? " " : content));
      sections.push({ title: title.join("").trim(), level: Number(block.tag[1]), line, code: [] });
    }
    const section = sections.at(-1);
    for (const token of block.children ?? [block]) {
      const { type, content } = token;
      if (type === "link_open") links.push(parser.normalizeLinkText(`${token.attrGet("href")}`));
      if (type === "code_inline" && content.endsWith(".md")) links.push(content);
      if (!section) continue;
      if (["code_inline", "code_block", "fence"].includes(type)) section.code.push(content);
      const words = type.startsWith("html_") ? MARKER.exec(content)?.[1] : undefined;
      if (words) section.marker = { words: words.split(/[\s,]+/).filter(Boolean), line };
    }
  });
  return { file: file.name, hasRules: RULES_FIELD.test(frontmatter), sections, links };
}
