import { at } from "../policy/core/input-error.ts";
import { append } from "../policy/core/collections.ts";
import { wildcard } from "../policy/core/engine/wildcard.ts";
import type { Tool } from "../policy/core/model.ts";
import { BUILT_INS } from "./built-ins.ts";
import { WordIndex } from "./match/word-index.ts";
import type { KnownTools } from "./review-rule.ts";
import { asHostName, mcpParts } from "../policy/core/qualified-name.ts";

export interface ListedTools extends KnownTools {
  byName: Map<string, Tool>;
  /** For each renamed tool, the name that it had: in its server's list, or in an older host. */
  listedNames: Map<string, string>;
  warnings: string[];
}

/**
 * Names each listed tool `mcp__server__tool`. A tool list does not hold the key that its server
 * has in the configuration, so that is taken from the file's name and the names in `mentioned`.
 */
export function nameListedTools(tools: readonly Tool[], mentioned: readonly string[]): ListedTools {
  const byFile = new Map<string, Tool[]>();
  for (const tool of tools) append(byFile, tool.origin?.file ?? "", tool);

  const byName = new Map<string, Tool>();
  const listedNames = new Map([["Agent", "Task"]]);
  const warnings: string[] = [];
  const named = mentioned
    .map(mcpParts)
    .filter((parts) => parts !== undefined)
    .filter(({ server }) => !server.includes("*"));
  for (const [file, list] of byFile) {
    const { server, isSure } = serverOf(file, list, named, byFile.size === 1);
    const needsServer = (tool: Tool): boolean => !mcpParts(tool.name) && !BUILT_INS.has(tool.name);
    if (!isSure && list.some((tool) => needsServer(tool) && !tool.server)) {
      const message = `Its tools are assumed to belong to the server "${server}", as in mcp__${server}__tool. If the server has another key in your configuration, name the file after that key.`;
      warnings.push(at(file ? { file } : undefined, message));
    }
    for (const tool of list) {
      const name = needsServer(tool)
        ? asHostName(`mcp__${tool.server ?? server}__${tool.name}`)
        : tool.name;
      byName.set(name, { ...tool, name });
      if (name !== tool.name) listedNames.set(name, tool.name);
    }
  }
  const servers = new Set([...byName.keys()].map((name) => mcpParts(name)?.server));
  const fitting = patternsThatFit(mentioned, [...byName.keys()]);
  return {
    byName,
    listedNames,
    warnings,
    has: (name) => byName.has(name) || fitting.has(name),
    hasServer: (server) => servers.has(server),
  };
}

function patternsThatFit(patterns: readonly string[], names: readonly string[]): Set<string> {
  const index = new WordIndex<string>();
  for (const pattern of new Set(patterns)) if (pattern.includes("*")) index.add(pattern, pattern);
  return new Set(
    names.flatMap((name) => index.candidates(name).filter((pattern) => wildcard(pattern)(name))),
  );
}

function serverOf(
  file: string,
  tools: readonly Tool[],
  named: readonly { server: string; tool: string }[],
  isOnlyList: boolean,
): { server: string; isSure: boolean } {
  const stem = asHostName(
    /([^\\/]*?)([._-]?(mcp[._-])?(tools|tools[._-]list|list))?(\.\w+)?$/.exec(
      file.slice(-200),
    )?.[1] ?? "",
  );
  const servers = [...new Set(named.map(({ server }) => server))];
  if (servers.includes(stem)) return { server: stem, isSure: true };

  const names = new Set(tools.map(({ name }) => name));
  const guesses = [
    servers.filter((server) => stem.split(/[_-]/).includes(server)),
    [...new Set(named.filter(({ tool }) => names.has(tool)).map(({ server }) => server))],
    stem === "" && isOnlyList ? servers : [],
  ];
  const [guess] = guesses.find((candidates) => candidates.length === 1) ?? [];
  return { server: guess ?? (stem || "tools"), isSure: false };
}
