import { isRecord, own } from "../../policy/core/collections.ts";
import { anyWildcard, wildcard } from "../../policy/core/engine/wildcard.ts";
import type { Entry } from "../entry.ts";
import { commandAlternatives } from "./commands.ts";
import { canonicalPowerShell } from "./powershell.ts";
import { except, pathPattern, resolvePath, type PathPattern, type Places } from "./paths.ts";

/** An entry's pattern, compiled. */
export interface Scope {
  /** Whether it covers a command, path, host or name. */
  fits(subject: string): boolean;
  /** The pattern as subjects. A scope that fits them all covers whatever this one does. */
  asSubjects: string[];
}

export function compileScope(
  { tool, kind, pattern, exceptions = [] }: Entry,
  places: Places,
  restricts = false,
): Scope {
  if (kind === "path") {
    const compile = (each: string): PathPattern => pathPattern(each, places, restricts);
    const { fits, asPath } = except(compile(pattern), exceptions.map(compile));
    return { fits, asSubjects: [asPath] };
  }
  if (kind === "domain")
    return { fits: (host) => fitsDomain(pattern, host), asSubjects: [pattern] };
  if (kind === "command" && tool === "PowerShell") {
    const asSubjects = commandAlternatives(canonicalPowerShell(pattern));
    const matches = anyWildcard(asSubjects);
    return { fits: (command) => matches(canonicalPowerShell(command)), asSubjects };
  }
  const patterns = kind === "command" || kind === "name" ? commandAlternatives(pattern) : [pattern];
  return { fits: anyWildcard(kind === "unknown" ? [] : patterns), asSubjects: patterns };
}

/** A leading `*.` stands for any subdomains. Any other `*` stays between two dots. */
function fitsDomain(pattern: string, host: string): boolean {
  const [wanted, labels] = [pattern.split("."), host.split(".")];
  const fitsDepth =
    wanted[0] === "*" ? labels.length >= wanted.length : labels.length === wanted.length;
  const last = labels.slice(-wanted.length);
  return fitsDepth && wanted.every((label, index) => wildcard(label)(last[index] ?? ""));
}

/** A top-level argument of a call, as text. */
export function argument(input: unknown, name: string): string | undefined {
  const value = isRecord(input) ? own(input, name) : undefined;
  return ["string", "number", "boolean"].includes(typeof value) ? String(value) : undefined;
}

/** What a tool's patterns are matched against. Commands are split first, so they have none. */
export function subjectOf(tool: string, input: unknown, places: Places): string | undefined {
  const read = (name: string): string | undefined => argument(input, name);
  switch (tool) {
    case "WebFetch":
      return hostOf(read("url") ?? "");
    case "Agent":
      return read("subagent_type") ?? "general-purpose";
    case "Skill":
      return read("skill")?.replace(/^\//, "");
    case "Grep":
      return resolvePath(read("path") ?? ".", places);
    case "Glob": {
      // The pattern can lead out of the folder, as `../*` and `/etc/*` do.
      const pattern = read("pattern") ?? "";
      const wild = pattern.search(/[*?[{]|$/);
      if (pattern.includes("..", wild) || /^\{.*[/~]/s.test(pattern)) return "/";
      const folder = pattern.slice(0, pattern.lastIndexOf("/", wild) + 1);
      const start = /^([/~]|[a-z]:)/i.test(folder) ? "" : `${read("path") ?? "."}/`;
      return resolvePath(start + folder, places);
    }
    default: {
      const path = read("file_path") ?? read("notebook_path") ?? read("filePath");
      return path === undefined ? undefined : resolvePath(path, places);
    }
  }
}

function hostOf(url: string): string | undefined {
  return URL.canParse(url) ? new URL(url).hostname.replace(/\.$/, "") : undefined;
}
