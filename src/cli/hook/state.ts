import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { frontmatterFields } from "../../claude-code/files/frontmatter.ts";
import { readSkill, type Skill } from "../../claude-code/files/skill.ts";
import {
  readShieldPolicy,
  SHIELD_OFF,
  type ShieldPolicy,
} from "../../claude-code/shield/policy.ts";
import { findBreach, type Breach } from "../../claude-code/shield/verdict.ts";
import { MAX_CHARACTERS, type SourceFile } from "../../policy/core/document.ts";
import { at, InputError } from "../../policy/core/input-error.ts";
import { findSkill, type FoundSkill } from "./find-skill.ts";
import type { Invocation } from "./invocation.ts";

export interface ToolCall {
  tool: string;
  input: unknown;
}

/** All that the shield knows about one call. The hook and `--status` both work from it. */
export interface ShieldState {
  policy: ShieldPolicy;
  policyFile: string;
  found: FoundSkill | undefined;
  skill: Skill | undefined;
  call: ToolCall | undefined;
  /** Why the call is outside what is allowed, whether or not the shield is on to block it. */
  breach: Breach | undefined;
  warnings: string[];
}

export async function loadPolicy({ policyFile, flags }: Invocation): Promise<ShieldPolicy> {
  let policy = SHIELD_OFF;
  if (existsSync(policyFile)) policy = readShieldPolicy(read(policyFile));
  else if (flags.policy !== undefined) {
    policy = { ...policy, warnings: [at({ file: policyFile }, "There is no such policy file.")] };
  }
  return flags.advisory ? { ...policy, mode: "advisory" } : policy;
}

export async function readState(
  { flags, cwd, policyFile }: Invocation,
  policy: ShieldPolicy,
  call: ToolCall | undefined,
): Promise<ShieldState> {
  const home = process.env.HOME ?? process.env.USERPROFILE ?? cwd;
  const found = findSkill(flags.skill, cwd, home);
  const skill = found?.exists ? await loadSkill(found.file) : undefined;
  const warnings = [...policy.warnings, ...(skill?.warnings ?? [])];
  if (found && !skill) warnings.push(at(found, `${found.by} names a skill that is not there.`));

  let breach: Breach | undefined;
  const list = skill?.allowed?.entries ?? [];
  if (call && !skill && policy.failOnMissingSkill) {
    breach = { reason: "No skill is in scope, and fail_on_missing_skill is true.", remedy: [] };
  } else if (call && list.length > 0) {
    const places = { cwd, home, root: process.env.CLAUDE_PROJECT_DIR ?? cwd };
    breach = findBreach(list, call, places);
  }
  return { policy, policyFile, found, skill, call, breach, warnings };
}

function loadSkill(path: string): Promise<Skill> {
  const file = read(path);
  const folders = { ...process.env, CLAUDE_SKILL_DIR: dirname(path) };
  return readSkill(file, frontmatterFields(file) ?? [], folders);
}

function read(name: string): SourceFile {
  const stats = statSync(name);
  if (!stats.isFile() || stats.size > MAX_CHARACTERS) {
    throw new InputError(`This is not a file of at most ${MAX_CHARACTERS / 1e6} MB.`, {
      file: name,
    });
  }
  return { name, text: legacyHookDecode(readFileSync(name)) };
}
