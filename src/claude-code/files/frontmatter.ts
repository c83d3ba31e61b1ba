import { withoutByteOrderMark, type SourceFile } from "../../policy/core/document.ts";
import { InputError } from "../../policy/core/input-error.ts";
import { isRecord } from "../../policy/core/collections.ts";
import { parseYaml } from "../../policy/readers/yaml.ts";
import type { Origin } from "../../policy/core/model.ts";

/** One top-level key of frontmatter, not yet parsed. */
export interface Field {
  key: string;
  /** All that follows the colon, further lines included. */
  source: string;
  origin: Required<Origin>;
}

const MAX_CHARACTERS = 200_000;
const KEY = /^(["']?)([A-Za-z_][\w-]*)\1[ \t]*:/;

/**
 * The fields of a Markdown file's frontmatter, or nothing when it has none. Each is parsed only
 * when it is asked for, so that the loose YAML of real descriptions spoils no other field.
 */
export function frontmatterFields({ name, text }: SourceFile): Field[] | undefined {
  const lines = withoutByteOrderMark(text.slice(0, MAX_CHARACTERS)).split(/\r\n?|\n/);
  const start = lines.findIndex((line) => line.trim() !== "");
  if (lines[start]?.trim() !== "---") return undefined;

  const fields: Field[] = [];
  let indent: number | undefined;
  for (let index = start + 1; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (line.trimEnd() === "---") return fields;
    if (/^\s*[^\s#]/.test(line)) indent ??= line.search(/\S/);
    const unindented = line.slice(Math.min(indent ?? 0, Math.max(line.search(/\S/), 0)));
    const [head, , key] = KEY.exec(unindented) ?? [];
    const last = fields.at(-1);
    if (head && key) {
      const origin = { file: name, line: index + 1 };
      fields.push({ key, source: unindented.slice(head.length), origin });
    } else if (last) last.source += `\n${unindented}`;
  }
  throw new InputError(
    text.length > MAX_CHARACTERS
      ? `The frontmatter is over the limit of ${MAX_CHARACTERS.toLocaleString("en")} characters, so it was not read. Close it with a line of ---.`
      : "The frontmatter is never closed, so it was not read. End it with a line of ---.",
    { file: name, line: start + 1 },
  );
}

/** The field with this key. Refuses frontmatter in which it is doubled or has lost its line. */
export function fieldNamed(fields: readonly Field[], key: string): Field | undefined {
  const [field, second] = fields.filter((candidate) => candidate.key === key);
  if (second) {
    throw new InputError(
      `${key} appears twice, so it is unclear which counts. Keep one.`,
      second.origin,
    );
  }
  const runIn = new RegExp(
    String.raw`^[^\n"'#]*\s${key}: +\[?["']?(Read|Write|Edit|Bash|Gl|Gr|Web)`,
  );
  const holder = field ? undefined : fields.find(({ source }) => runIn.test(source));
  if (!holder) return field;
  throw new InputError(
    `${key} shares a line with ${holder.key}, so it would not be seen. Give it a line of its own.`,
    holder.origin,
  );
}

/** The value of a one-word field such as `name`. */
export function wordOf(field: Field | undefined): string | undefined {
  const [line = ""] = (field?.source ?? "").trim().split(/\n| #/, 1);
  return line.trim().replace(/^(["'])(.*)\1$/, "$2") || undefined;
}

/** The entries of a list of tools, however it is spelled. An empty field has no list at all. */
export async function toolListOf(field: Field): Promise<string[] | undefined> {
  const value = await valueOf(field);
  if (value === null) return undefined;
  if (typeof value === "string") return splitOutsideParentheses(value, /[\s,]/, field);
  if (!Array.isArray(value)) throw notAList(field);
  // One item may hold several entries, but only commas divide them: names can hold spaces.
  return splitOutsideParentheses(value.map((item) => textOf(item, field)).join(", "), /,/, field);
}

/** Real files hold lists that YAML refuses, as `Bash(echo a: b)`, or cuts, as `[Bash(a,b)]`. */
async function valueOf(field: Field): Promise<unknown> {
  const isCut = (item: unknown): boolean => typeof item === "string" && /\([^)]*$/.test(item);
  const loose = asLooseList(field.source);
  try {
    const value = await asYaml(field);
    return [value].flat().some(isCut) ? (loose ?? value) : value;
  } catch (error) {
    if (loose) return loose;
    throw error;
  }
}

function asLooseList(source: string): string | string[] | undefined {
  // A # in quotes starts no comment.
  const text = source.replace(/("[^"\n]*"|'[^'\n]*')|\s#.*/g, "$1").trim();
  if (/^\[.*\]$/s.test(text)) return [text.slice(1, -1)];
  if (/^".*"$/s.test(text)) return [text];
  if (text.startsWith("- ")) return text.split(/^[ \t]*- /m);
  return /^[\w*]/.test(text) ? text : undefined;
}

async function asYaml({ key, source, origin }: Field): Promise<unknown> {
  const text = `${key}: ${source.replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length))}`;
  const { value } = await parseYaml({ name: origin.file, text }, { firstLine: origin.line });
  return isRecord(value) ? value[key] : undefined;
}

function textOf(item: unknown, field: Field): string {
  if (typeof item === "string" || item === null) return item ?? "";
  // YAML takes the item `Bash(echo a: b)` for a mapping.
  const [[key, rest] = []] = isRecord(item) ? Object.entries(item) : [];
  if (key?.includes("(") && typeof rest === "string") return `${key}: ${rest}`;
  throw notAList(field);
}

function notAList({ key, origin }: Field): InputError {
  return new InputError(
    `${key} is not a list of tools, so it was not read. Write it as in "${key}: Read, Bash(git status *)".`,
    origin,
  );
}

function splitOutsideParentheses(text: string, separator: RegExp, field: Field): string[] {
  const entries: string[] = [];
  let entry = "";
  let depth = 0;
  const characters = [...text, ","];
  for (const [index, character] of characters.entries()) {
    if (character === "(") depth++;
    if (character === ")") depth = Math.max(depth - 1, 0);
    // Cut at its space, `Bash (ls)` would become the whole of Bash.
    const isBeforePattern =
      character === " " && /^ ?\(/.test(characters.slice(index + 1, index + 3).join(""));
    if (depth > 0 || isBeforePattern || !separator.test(character)) {
      entry += character;
    } else {
      entries.push(entry.trim().replace(/^(["'])(.*)\1$/, "$2"));
      entry = "";
    }
  }
  if (depth === 0) return entries.filter(Boolean);
  throw new InputError(
    `A parenthesis in ${field.key} is never closed, so the list was not read. Close it, and quote the list if it contains a #.`,
    field.origin,
  );
}
