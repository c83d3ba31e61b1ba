import type { Document, Path, SourceFile } from "../../policy/core/document.ts";
import { at, InputError } from "../../policy/core/input-error.ts";
import { parseJson } from "../../policy/readers/json.ts";
import { isRecord } from "../../policy/core/collections.ts";
import type { DecidingRule, Tier } from "../../policy/core/model.ts";
import { parseEntry } from "../entry.ts";
import { resolvePath, type Places } from "../match/paths.ts";
import type { WrittenRule } from "../rule-set.ts";
import { applyNegations } from "./negations.ts";
import { modeNamed, MODES, RESTRICTIONS, type ModeName, type Restrictions } from "../setup.ts";

/** Highest first. */
export const LEVELS = ["managed", "local", "project", "user"] as const;

/** One settings file. */
export interface Settings {
  file: string;
  level: (typeof LEVELS)[number];
  /** Its path shows its level. Any other file is only assumed to be a project's. */
  isLevelKnown: boolean;
  rules: WrittenRule[];
  restrictions: Restrictions;
  mode: { name: ModeName; rule: DecidingRule } | undefined;
  disabledModes: ModeName[];
  extraFolders: string[];
  sandbox: { enabled?: boolean; autoAllow?: boolean; rule: DecidingRule };
  hasOnlyManagedRules: boolean;
  disablesHooks: boolean | undefined;
  disabledServers: string[];
  warnings: string[];
}

const LISTS: Readonly<Record<string, Tier>> = { deny: "never", ask: "ask", allow: "auto" };
const PERMISSION_KEYS =
  /^(allow|ask|deny|defaultMode|denyInsteadOfPrompting|additionalDirectories|disable\w+Mode|skip\w+|block\w+|[_$/].*)$/;
const MAX_RULE_CHARACTERS = 20_000;
const SKIPPED = "Claude Code skips such a file, so its denies enforce nothing.";

/** Claude Code knows a settings file's level by its path. */
function levelOf(path: string, places: Places): Settings["level"] {
  if (/managed-settings(\.d\/[^/]*)?\.json$/.test(path)) return "managed";
  if (path.endsWith(".local.json")) return "local";
  return path === resolvePath("~/.claude/settings.json", places) ? "user" : "project";
}

export function readSettings(file: SourceFile, path: string, places: Places): Settings {
  const level = levelOf(path, places);
  const document = parse(file);
  const { value, originOf } = document;
  const problem = (path: Path, wanted: string): InputError =>
    new InputError(`${path.join(".") || "The file"} must be ${wanted}. ${SKIPPED}`, originOf(path));
  if (!isRecord(value)) throw problem([], "an object");
  const { permissions = {}, sandbox = {} } = value;
  if (!isRecord(permissions)) throw problem(["permissions"], "an object");
  if (!isRecord(sandbox)) throw problem(["sandbox"], "an object");

  const strings = (list: unknown, ...path: Path): string[] => {
    if (list === undefined) return [];
    if (!Array.isArray(list)) throw problem(path, "a list, in square brackets");
    const index = list.findIndex(
      (item) => typeof item !== "string" || item.length > MAX_RULE_CHARACTERS,
    );
    if (index < 0) return list;
    if (typeof list[index] !== "string") throw problem([...path, index], "a string");
    const limit = MAX_RULE_CHARACTERS.toLocaleString("en");
    throw new InputError(
      `An entry is over the limit of ${limit} characters. Shorten it.`,
      originOf([...path, index]),
    );
  };

  const root = level === "user" ? resolvePath("~/.claude", places) : places.root;
  const warnings = notices(document, value, permissions);
  const rules = Object.entries(LISTS).flatMap(([list, tier]) => {
    const written = strings(permissions[list], "permissions", list).map((text, index) => ({
      tier,
      root,
      origin: originOf(["permissions", list, index]),
      ...parseEntry(text),
    }));
    return applyNegations(written, places, warnings);
  });

  const name = modeNamed(permissions.defaultMode);
  const modeOrigin = originOf(["permissions", "defaultMode"]);
  const mayBeVoid = permissions.defaultMode !== undefined && !name;
  if (mayBeVoid) {
    const written = JSON.stringify(permissions.defaultMode).slice(0, 40);
    const message = `defaultMode ${written} is not a mode, and Claude Code may skip the whole file for it, so its ask and deny rules are left out of the statement. Use one of ${MODES.join(", ")}.`;
    warnings.push(at(modeOrigin, message));
  }

  const flag = (given: unknown): boolean | undefined =>
    typeof given === "boolean" ? given : undefined;
  const disables = (key: string): boolean =>
    !mayBeVoid && (permissions[key] ?? value[key]) === "disable";
  return {
    file: file.name,
    level,
    isLevelKnown: level !== "project" || path === `${places.root}/.claude/settings.json`,
    restrictions: Object.fromEntries(
      RESTRICTIONS.filter((name) => !mayBeVoid && permissions[name] === true).map((name) => [
        name,
        { name, origin: originOf(["permissions", name]) },
      ]),
    ),
    rules: mayBeVoid ? rules.filter(({ tier }) => tier === "auto") : rules,
    mode: name && { name, rule: { name: `defaultMode: ${name}`, origin: modeOrigin } },
    disabledModes: [
      ...(disables("disableBypassPermissionsMode") ? ["bypassPermissions" as const] : []),
      ...(disables("disableAutoMode") ? ["auto" as const] : []),
    ],
    extraFolders: strings(
      permissions.additionalDirectories,
      "permissions",
      "additionalDirectories",
    ),
    sandbox: {
      enabled: flag(sandbox.enabled),
      autoAllow: flag(sandbox.autoAllowBashIfSandboxed),
      rule: { name: "sandbox", origin: originOf(["sandbox"]) },
    },
    hasOnlyManagedRules: level === "managed" && value.allowManagedPermissionRulesOnly === true,
    disablesHooks: flag(value.disableAllHooks),
    disabledServers: strings(value.disabledMcpjsonServers, "disabledMcpjsonServers"),
    warnings,
  };
}

function parse(file: SourceFile): Document {
  try {
    return parseJson(file);
  } catch (error) {
    if (error instanceof InputError && error.message.includes("not valid JSON")) {
      error.message += ` ${SKIPPED}`;
    }
    throw error;
  }
}

/** What in the file does not do what it seems to, or changes calls in ways that cannot be read. */
function notices(
  { originOf }: Document,
  value: Record<string, unknown>,
  permissions: Record<string, unknown>,
): string[] {
  const misplaced = Object.keys(value)
    .filter((key) => /^(allow|ask|deny|defaultMode|(dis)?allowedTools|ignorePatterns)$/.test(key))
    .map((key) =>
      at(
        originOf([key]),
        `${key} has no effect here. Rules and defaultMode go under "permissions".`,
      ),
    );
  const unknown = Object.keys(permissions)
    .filter((key) => !PERMISSION_KEYS.test(key))
    .map((key) =>
      at(
        originOf(["permissions", key]),
        `permissions has no key ${JSON.stringify(key)}, so it has no effect. The lists are allow, ask and deny.`,
      ),
    );
  const hooks = ["PreToolUse", "PermissionRequest"]
    .filter((event) => isRecord(value.hooks) && value.hooks[event] !== undefined)
    .map((event) =>
      at(
        originOf(["hooks", event]),
        `A ${event} hook can block a call, or approve one that would ask. Hooks are code, so the rows do not show what they do.`,
      ),
    );
  return [...misplaced, ...unknown, ...hooks];
}
