import type { SourceFile } from "../../policy/core/document.ts";
import { at, InputError } from "../../policy/core/input-error.ts";
import { isRecord } from "../../policy/core/collections.ts";
import { parseJson } from "../../policy/readers/json.ts";

/** The contents of `capability-policy.json`. */
export interface ShieldPolicy {
  enabled: boolean;
  failOnMissingSkill: boolean;
  /** Advisory reports what it would block, and blocks nothing. */
  mode: "block" | "advisory";
  warnings: string[];
}

export const SHIELD_OFF: ShieldPolicy = {
  enabled: false,
  failOnMissingSkill: false,
  mode: "block",
  warnings: [],
};

const KEYS = ["version", "enabled", "fail_on_missing_skill", "mode"];

export function readShieldPolicy(file: SourceFile): ShieldPolicy {
  const origin = { file: file.name };
  const problem = (cause: string): InputError => new InputError(cause, origin);
  const { value } = parseJson(file);
  if (!isRecord(value)) throw problem('A shield policy is an object, as in { "enabled": true }.');

  const { version = 1, enabled, fail_on_missing_skill: strict = false, mode = "block" } = value;
  if (version !== 1)
    throw problem("Only version 1 of the shield policy is known. Update upfront-ui.");
  if (typeof enabled !== "boolean")
    throw problem('Set "enabled" to true or false, without quotes.');
  if (typeof strict !== "boolean") {
    throw problem('Set "fail_on_missing_skill" to true or false, without quotes.');
  }
  if (mode !== "block" && mode !== "advisory")
    throw problem('Set "mode" to "block" or "advisory".');

  const warnings = Object.keys(value)
    .filter((key) => !KEYS.includes(key) && !/^[_$]/.test(key) && value[key] !== false)
    .map((key) =>
      at(origin, `The shield has no setting ${JSON.stringify(key)}, so it does nothing.`),
    );
  return { enabled, failOnMissingSkill: strict, mode, warnings };
}
