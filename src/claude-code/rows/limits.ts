import { anyOf } from "../../policy/core/engine/language.ts";
import { capitalised } from "../../policy/core/engine/limit-words.ts";
import { append } from "../../policy/core/collections.ts";
import type { Entry } from "../entry.ts";
import { redact } from "../redact.ts";

/** Part of a limit. Those with the same lead are said together: `In “src” or “docs”`. */
export interface Phrase {
  lead: string;
  item: string;
}

const quoted = (text: string): string => `“${redact(text)}”`;

export const WORKING_FOLDER: Phrase = { lead: "in", item: "the working folder" };

export function folderPhrase(folder: string): Phrase {
  const path = folder.replace(/^\/\//, "/").replace(/^\.\//, "");
  if (path === "" || path === "." || path === "./") return WORKING_FOLDER;
  if (path === "~") return { lead: "in", item: "your home folder" };
  return { lead: "in", item: quoted(path) };
}

/** An entry's pattern in words. `restricts` is for ask and deny rules. */
export function phraseOf(entry: Entry, restricts: boolean): Phrase {
  const { kind, param, shown: pattern = entry.pattern } = entry;
  if (kind === "path") return pathPhrase(pattern, restricts);
  if (kind === "domain") return { lead: "on", item: pattern.replace(/^\*\./, "sites under ") };
  if (kind === "param") {
    return {
      lead: `when ${quoted(param ?? "")} is`,
      item: pattern === "*" ? "set" : quoted(pattern),
    };
  }
  const start = pattern.replace(/[: ]?\*$/, "");
  if (kind !== "command") {
    if (start.includes("*")) return { lead: "those named like", item: quoted(pattern) };
    return {
      lead:
        start === pattern || pattern.endsWith(" *")
          ? "those named"
          : "those whose names start with",
      item: quoted(start),
    };
  }
  if (start === pattern && !start.includes("*"))
    return { lead: "the exact command", item: quoted(start) };
  if (!start.includes("*")) return { lead: "commands that start with", item: quoted(start) };
  const [, middle] = /^\*([^*]+)$/.exec(start) ?? [];
  if (middle)
    return {
      lead: `commands that ${start === pattern ? "end in" : "contain"}`,
      item: quoted(middle.trim()),
    };
  return { lead: "commands like", item: quoted(pattern.replace(/:\*$/, " *")) };
}

function pathPhrase(written: string, restricts: boolean): Phrase {
  // One leading slash is the project, and two are the disk.
  const pattern = written.replace(/^\/(?!\/)/, "./");
  const folder = pattern.replace(/(^|\/)(\*\*\/)?\*{1,2}$|\/$/, "");
  const isFolder = folder !== pattern;
  if (isFolder && folder === "/") return { lead: "in", item: "any folder" };

  const [, everywhere, name] = /^(\*\*\/)?([^/]+)$/.exec(folder) ?? [];
  const floats =
    everywhere || !isFolder || pattern.endsWith("/") || (restricts && pattern.endsWith("/**"));
  if (name && floats && !/^(\.|~)$/.test(name)) {
    const lead = `in the working folder, ${isFolder ? "folders" : "files"}`;
    if (/^[^*]+\*$/.test(name))
      return { lead: `${lead} whose names start with`, item: quoted(name.slice(0, -1)) };
    if (/^\*[^*]+$/.test(name))
      return { lead: `${lead} whose names end in`, item: quoted(name.slice(1)) };
    return { lead: `${lead} named`, item: quoted(name) };
  }
  const path = pattern.replace(/^\.\/|^\/(?=\/)/, "");
  if (folder.includes("*")) return { lead: "files like", item: quoted(path) };
  return isFolder ? folderPhrase(folder) : { lead: "the file or folder", item: quoted(path) };
}

function sayAll(phrases: readonly Phrase[]): string {
  const byLead = new Map<string, string[]>();
  phrases.forEach(({ lead, item }) => append(byLead, lead, item));
  return [...byLead].map(([lead, items]) => `${lead} ${anyOf([...new Set(items)])}`).join("; ");
}

/** The limit of a row that covers these things, apart from the exceptions. */
export function limitOf(
  phrases: readonly Phrase[],
  exceptions: readonly Phrase[],
  isUnsure: boolean,
): string {
  const parts = phrases.length > 0 ? [capitalised(sayAll(phrases))] : [];
  if (exceptions.length > 0) parts.push(`Except ${sayAll(exceptions)}`);
  if (isUnsure) parts.push("Sometimes asks first");
  return parts.join(". ");
}
