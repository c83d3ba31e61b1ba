import { at } from "../../policy/core/input-error.ts";
import type { DecidingRule } from "../../policy/core/model.ts";
import type { WrittenRule } from "../rule-set.ts";
import type { Mode } from "../setup.ts";
import { LEVELS, type Settings } from "./settings.ts";

export interface MergedSettings {
  rules: WrittenRule[];
  mode: Mode;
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
  for (const { mode, level } of files) {
    if (!mode) continue;
    const isAutoTooLow = mode.name === "auto" && (level === "project" || level === "local");
    if (!isAutoTooLow && !disabled.includes(mode.name)) return mode;
    const why = isAutoTooLow
      ? "only user and managed settings can set it"
      : "the settings disable that mode";
    warnings.push(at(mode.rule.origin, `defaultMode "${mode.name}" has no effect: ${why}.`));
    // The host then starts in its own default, and not in the mode of a lower file.
    if (isAutoTooLow) break;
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
