import type { SourceFile } from "../../policy/core/document.ts";
import { isRecord } from "../../policy/core/collections.ts";
import type { Field } from "./frontmatter.ts";

export type FileKind = "markdown" | "settings" | "shield" | "mcp-config" | "cursor";

const SETTINGS_KEY =
  /^(permissions|hooks|disableAllHooks|sandbox|statusLine|enabledPlugins|enableAllProjectMcpServers|(en|dis)abledMcpjsonServers|allowManagedPermissionRulesOnly)$/;
const CURSOR_FILE = /(^|[\\/])\.cursor[\\/]cli(-config)?\.json$/;
const SHIELD_KEY = /^(enabled|fail_on_missing_skill)$/;

/** Which of Claude Code's files this is. `json` is its value, if it parses as JSON. */
export function kindOf({ name, text }: SourceFile, json: unknown): FileKind | undefined {
  if (/\.(md|markdown)$/i.test(name)) return "markdown";
  const isYaml = /\.ya?ml$/i.test(name);
  // Text that was pasted has no useful name.
  if (!isYaml && /^\s*---[ \t]*[\r\n][^]*?[\r\n]---/.test(text.slice(0, 200_000)))
    return "markdown";
  if (isYaml) return undefined;

  const isClaudeCodes = /(^|[\\/])\.claude[\\/]/.test(name) || text.includes('"Bash(');
  const hasCursorRules = text.includes('"Shell(') && !isClaudeCodes;
  if (CURSOR_FILE.test(name) || hasCursorRules) return "cursor";

  // Broken JSON is still known by its keys, so that the error can say what the host does with it.
  const written = json === undefined ? text.slice(0, 10_000).match(/(?<=")\w+(?="\s*:)/g) : null;
  const keys = isRecord(json) ? Object.keys(json) : (written?.slice(0, 5) ?? []);
  if (keys.some((key) => SETTINGS_KEY.test(key))) return "settings";
  if (keys.includes("mcpServers") || /(^|[\\/])\.mcp\.json$/.test(name)) return "mcp-config";
  if (/capability-policy[^\\/]*$/.test(name)) return "shield";
  if (isRecord(json) && keys.some((key) => SHIELD_KEY.test(key))) return "shield";
  const isNamedSettings = /(^|[\\/-])settings(\.local)?\.json$/.test(name);
  const hasSchema =
    isRecord(json) &&
    typeof json.$schema === "string" &&
    json.$schema.includes("claude-code-settings");
  return isNamedSettings || hasSchema ? "settings" : undefined;
}

export function isSubagent(name: string, fields: readonly Field[]): boolean {
  const has = (pattern: RegExp): boolean => fields.some(({ key }) => pattern.test(key));
  if (/(^|[\\/])skill\.md$/i.test(name)) return false;
  if (/(^|[\\/])agents[\\/][^\\/]+$|\.claude[\\/]agents[\\/]/.test(name)) return true;
  return !has(/^allowed-tools$/) && has(/^(tools|disallowedTools|permissionMode|maxTurns|color)$/);
}
