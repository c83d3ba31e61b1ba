import { own } from "../policy/core/collections.ts";
import { mcpParts } from "../policy/core/qualified-name.ts";
import { currentName, EDIT_TOOLS, READ_TOOLS, SHELL_TOOLS } from "./tool-names.ts";

/** What the pattern in an entry's parentheses is matched against. */
export type ScopeKind = "command" | "path" | "domain" | "name" | "param" | "unknown";

/** `Tool` or `Tool(pattern)`: a rule in settings, or an item of a skill's or subagent's list. */
export interface Entry {
  /** As written. */
  text: string;
  /** A tool's name, in which `*` stands for any text. */
  tool: string;
  /** Absent when the entry covers the whole tool. */
  kind?: ScopeKind;
  pattern: string;
  /** The pattern for a row, where `pattern` has a folder of this machine in place of a variable. */
  shown?: string;
  /** The argument that a `param` pattern is matched against. */
  param?: string;
  /** Path patterns that later `!` rules take out of `pattern`. */
  exceptions?: readonly string[];
  /** It is written in a form that Claude Code does not document, such as `Bash:*`. */
  isUndocumented?: boolean;
}

const PATH_TOOLS = [...READ_TOOLS, ...EDIT_TOOLS, "MultiEdit"];

// A colon also occurs in commands, paths and the names of plugins' skills, so for these tools
// only their real arguments make a `param:value` pattern.
const PARAMS: Readonly<Record<string, RegExp>> = {
  command: /^(command|description|run_in_background|dangerouslyDisableSandbox|timeout(?=:\d)):/,
  path: /^(file_path|notebook_path|path|pattern|glob|offset|limit|replace_all|output_mode):/,
  name: /^(subagent_type|model|isolation|run_in_background|mode|skill|args):/,
};

function kindFor(tool: string): ScopeKind {
  if (SHELL_TOOLS.includes(tool)) return "command";
  if (PATH_TOOLS.includes(tool)) return "path";
  return tool === "Agent" || tool === "Skill" ? "name" : "unknown";
}

/** Reads any text as an entry. One that makes no sense names a tool that does not exist. */
export function parseEntry(written: string): Entry {
  const text = written.trim();
  const [, name, inner] = /^([^\s()]+) *\((.*)\)$/s.exec(text) ?? [];
  if (name === undefined || inner === undefined) {
    const [, starred] = /^([\w-]+):\*$/.exec(text) ?? [];
    return { text, tool: toolPattern(starred ?? text), pattern: "", isUndocumented: !!starred };
  }

  const tool = toolPattern(name);
  const pattern = inner.trim();
  const kind = kindFor(tool);
  if (pattern === "*" && (tool === "Read" || tool === "Edit")) {
    return { text, tool, kind, pattern: "//**" };
  }
  if (pattern === "*" || pattern === "") {
    const isUndocumented = pattern === "" || kind === "path" || tool === "WebFetch";
    return { text, tool, pattern: "", isUndocumented };
  }
  if (tool === "WebFetch" && pattern.startsWith("domain:")) {
    const domain = pattern.slice("domain:".length).trim().toLowerCase().replace(/\.$/, "");
    return domain === "*"
      ? { text, tool, pattern: "" }
      : { text, tool, kind: "domain", pattern: domain };
  }
  const [, param] = (own(PARAMS, kind) ?? /^(\w+):(?!\/\/)/).exec(pattern) ?? [];
  if (param === undefined) return { text, tool, kind, pattern };
  return { text, tool, kind: "param", param, pattern: pattern.slice(param.length + 1).trim() };
}

/** `mcp__server` stands for every tool of the server. */
function toolPattern(name: string): string {
  const mcp = mcpParts(name);
  const isWholeServer = mcp && mcp.tool === "" && !name.endsWith("*") && !name.endsWith("__");
  return isWholeServer ? `${name}__*` : currentName(name);
}
