import { at } from "../../policy/core/input-error.ts";
import type { DecidingRule } from "../../policy/core/model.ts";
import type { WrittenRule } from "../rule-set.ts";
import type { Mode, Restrictions } from "../setup.ts";
import { LEVELS, type Settings } from "./settings.ts";

export interface MergedSettings {
  rules: WrittenRule[];
  mode: Mode;
  restrictions: Restrictions;
  extraFolders: string[];
  sandbox: DecidingRule | undefined;
  /** The file that switches every hook off, and so the shield. */
  hooksDisabledBy: string | undefined;
  disabledServers: string[];
  warnings: string[];
}

/** Lists add up. A single value comes from the highest level, and there from the file given last. */
export function mergeSettings(given: readonly Settings[]): MergedSettings {
  const files = LEVELS.flatMap((level) => given.filter((file) => file.level === level).reverse());
  const warnings = given.flatMap((file) => file.warnings);

  const lock = files.find((file) => file.hasOnlyManagedRules);
  const rules = given.flatMap(({ file, level, rules }) => {
    if (!lock || level === "managed" || rules.length === 0) return rules;
    warnings.push(
      at(
        { file },
        `Its rules have no effect, as ${lock.file} sets allowManagedPermissionRulesOnly.`,
      ),
    );
    return [];
  });

  const sandboxes = files.map((file) => file.sandbox);
  const sandbox = sandboxes.find(({ enabled }) => enabled !== undefined);
  const autoAllow = sandboxes.find(({ autoAllow }) => autoAllow !== undefined)?.autoAllow ?? true;
  const hooks = files.find(({ disablesHooks }) => disablesHooks !== undefined);
  return {
    rules,
    mode: withClassifier(modeOf(files, warnings), files, warnings),
    restrictions: Object.assign({}, ...given.map((file) => file.restrictions)),
    extraFolders: [...new Set(given.flatMap((file) => file.extraFolders))],
    sandbox: sandbox?.enabled && autoAllow ? sandbox.rule : undefined,
    hooksDisabledBy: hooks?.disablesHooks ? hooks.file : undefined,
    disabledServers: given.flatMap((file) => file.disabledServers),
    warnings,
  };
}

/** While planning, the classifier of auto mode may approve commands in place of a prompt. */
function withClassifier(mode: Mode, files: readonly Settings[], warnings: string[]): Mode {
  if (mode.name !== "plan") return mode;
  if (files.some(({ disabledModes }) => disabledModes.includes("auto"))) return mode;
  const message =
    'In plan mode a classifier may approve commands, so they are shown as done without asking. To have it ask, set permissions.disableAutoMode to "disable".';
  warnings.push(at(mode.rule?.origin, message));
  return { ...mode, hasClassifier: true };
}

function modeOf(files: readonly Settings[], warnings: string[]): Mode {
  const disabled = files.flatMap((file) => file.disabledModes);
  for (const { mode, level, isLevelKnown } of files) {
    if (!mode) continue;
    const warn = (effect: string): unknown =>
      warnings.push(at(mode.rule.origin, `defaultMode "${mode.name}" ${effect}`));
    const isInProject = level === "project" || level === "local";
    if (
      isInProject &&
      (mode.name === "auto" || (mode.name === "bypassPermissions" && isLevelKnown))
    ) {
      warn("has no effect: only user and managed settings can set it.");
      // Claude Code does not fall back on the mode of a lower file.
      if (mode.name === "bypassPermissions") return { name: "default" };
      break;
    }
    if (disabled.includes(mode.name)) {
      warn("has no effect: the settings disable that mode.");
      continue;
    }
    if (isInProject && mode.name === "bypassPermissions") {
      warn(
        "is assumed to apply, because this file's path does not show whether it has user or project settings. Claude Code ignores this mode in a project's .claude/settings.json. If this is that file, pass it by that path.",
      );
    }
    return mode;
  }

  if (files.length === 0) {
    warnings.push(
      "No Claude Code settings were given, so the rows assume its default mode and no other rules. Your own settings may let the agent do more: pass them too.",
    );
  }
  if (files.length === 0 || disabled.includes("auto")) return { name: "default" };
  warnings.push(
    'No defaultMode is in force. Sessions on some plans then start in auto mode, so what no rule covers is shown as done without asking. To have it ask, set permissions.defaultMode to "default".',
  );
  return { name: "unset" };
}
