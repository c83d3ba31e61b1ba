import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { claudeCodeFormat } from "../../claude-code/contract-rules.ts";
import {
  JSON_FILE,
  MARKDOWN_FILE,
  readContract,
  SNAPSHOT_FILE,
} from "../../policy/contract/format.ts";
import { check, type CheckReport } from "../contract/check.ts";
import { readIfPresent, type Request } from "../contract/regenerate.ts";
import { nameIn } from "../contract/sources.ts";
import { write } from "../contract/write.ts";
import { parseFlags, serverHelp, usageError } from "../flags.ts";
import { plural, print, printError, printJson, printWarnings } from "../terminal.ts";

export const help = `Write the capability contract, or check it for drift.

Usage: upfront contract [SOURCE...] [options] [-- COMMAND...]

It writes ${MARKDOWN_FILE} and ${JSON_FILE}. A SOURCE is a
tool list, a policy, Claude Code settings, a skill, a file of eval cases, or a
folder of these. Name them once: the contract remembers them.

  --check            Write nothing, and exit 1 if the contract is out of date
  --dir FOLDER       The contract's folder. The default is the working folder
  --json             Print {ok, counts, problems, moreFreedom, warnings}

${serverHelp}

A server's tools are saved as ${SNAPSHOT_FILE}, so --check
works offline. It asks the server only when you name the server again.

Example: upfront contract tools.json upfront.policy.yaml skill evals`;

function list(title: string, items: readonly string[]): string[] {
  return items.length > 0 ? [title, ...items.map((item) => `  - ${item}`), ""] : [];
}

const freedom = ({ moreFreedom }: CheckReport): string[] =>
  list("This change gives the agent more freedom:", moreFreedom);

const size = ({ counts }: CheckReport): string =>
  `${plural(counts?.rows ?? 0, "row")} and ${plural(counts?.aliases ?? 0, "alias", "aliases")}`;

async function runCheck(request: Request, json: boolean): Promise<number> {
  const outcome = await check(request);
  const ok = outcome.problems.length === 0;
  if (json) printJson({ ok, ...outcome });
  else {
    printWarnings(outcome.warnings);
    const again = request.server ? " with the same server" : "";
    const failure = [
      ...list("The contract is out of date:", outcome.problems),
      ...freedom(outcome),
      `If this is intended, run "upfront contract"${again} and commit what it writes.`,
    ];
    print(ok ? [`The contract matches its sources: ${size(outcome)}.`] : failure);
  }
  return ok ? 0 : 1;
}

async function runWrite(request: Request, json: boolean): Promise<number> {
  const outcome = await write(request);
  const ok = outcome.problems.length === 0;
  if (json) printJson({ ok, ...outcome });
  else {
    printWarnings(outcome.warnings);
    if (ok) print([...freedom(outcome), `Wrote ${size(outcome)}: ${outcome.files.join(", ")}.`]);
    else printError(list("Nothing was written. Correct these first:", outcome.problems));
  }
  return ok ? 0 : 2;
}

export async function run(args: string[]): Promise<number> {
  const { flags, paths, server } = parseFlags("contract", args, {
    check: { type: "boolean" },
    dir: { type: "string" },
  });
  if (paths.includes("-")) throw usageError("contract", "A contract's sources must be files.");
  const folder = resolve(flags.dir ?? ".");
  const file = await readIfPresent(folder, JSON_FILE);
  const stored = file && readContract(file, claudeCodeFormat);
  if (!stored && paths.length === 0 && !server) {
    const problem = `There is no ${JSON_FILE} in this folder. Name the contract's sources to write one, or its folder with --dir.`;
    throw usageError("contract", problem);
  }

  // Naming the files again keeps a server's tools, until their snapshot is deleted.
  const isKept = (name: string): boolean =>
    paths.length === 0 || (name === SNAPSHOT_FILE && existsSync(resolve(folder, name)));
  const kept = stored?.sources.filter(isKept) ?? [];
  // A shell pattern such as *.json also matches what an earlier run wrote.
  const named = paths
    .map((path) => nameIn(folder, resolve(path)))
    .filter((name) => name !== JSON_FILE && name !== MARKDOWN_FILE);
  const sources = [...new Set([...kept, ...named])];
  return (flags.check ? runCheck : runWrite)({ folder, sources, server, stored }, !!flags.json);
}
