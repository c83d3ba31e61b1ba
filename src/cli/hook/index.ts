// This runs before every tool call. While the shield is off, it must load nothing more.
import { existsSync, fstatSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { OPTIONS, type Flags, type Invocation } from "./invocation.ts";

const POLICY = "state/capability-policy.json";

/** Runs `upfront hook`. Exit 2 means that the call is blocked, and nothing else. */
export async function runHook(args: string[]): Promise<number> {
  try {
    const flags: Flags = args.length > 0 ? parseArgs({ args, options: OPTIONS }).values : {};
    const isQuestion = [flags.help, flags.status, flags.tool, flags.input, flags.json].some(
      Boolean,
    );
    const event = isQuestion ? undefined : readEvent();
    const given = (event as { cwd?: unknown } | null | undefined)?.cwd;
    const cwd = resolve(typeof given === "string" ? given : ".");
    const invocation = { flags, event, cwd, policyFile: resolve(flags.policy ?? findPolicy(cwd)) };

    if (isQuestion) return await (await import("./shield.ts")).printStatus(invocation);
    if (!flags.advisory && isPlainlyOff(invocation)) return 0;
    return await (await import("./shield.ts")).enforce(invocation);
  } catch (error) {
    (await import("./shield.ts")).warnOfProblem(error);
    return 0;
  }
}

/** Read even when the shield is off, or the host's write would break on a closed pipe. */
function readEvent(): unknown {
  try {
    return fstatSync(0).isCharacterDevice()
      ? undefined
      : JSON.parse(readFileSync(0, "utf8").trim());
  } catch {
    return undefined;
  }
}

/** The project's folder is tried too, or the agent could leave the shield behind with `cd`. */
function findPolicy(cwd: string): string {
  const folders = [process.env.CLAUDE_PROJECT_DIR ?? ".", ".", cwd];
  return folders.map((folder) => join(folder, POLICY)).find(existsSync) ?? POLICY;
}

/** Anything unexpected goes to the full reader, which says what is wrong. */
function isPlainlyOff({ policyFile, flags }: Invocation): boolean {
  if (!existsSync(policyFile)) return flags.policy === undefined;
  try {
    const { enabled, version = 1 } = JSON.parse(readFileSync(policyFile, "utf8").trim());
    return enabled === false && version === 1;
  } catch {
    return false;
  }
}
