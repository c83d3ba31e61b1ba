import { draftRules } from "../../policy/statement/draft/draft.ts";
import { draftPolicy, draftYaml } from "../../policy/statement/draft/write.ts";
import { InputError } from "../../policy/core/input-error.ts";
import { createFile } from "../files.ts";
import { parseFlags, serverHelp } from "../flags.ts";
import { loadAgent } from "../load.ts";
import { plural, print, printableJson, printJson, printWarnings } from "../terminal.ts";

const DEFAULT_FILE = "upfront.policy.yaml";

export const help = `Draft a policy from a tool list, for a person to review. Nothing is overwritten.

Usage: upfront init FILE... [options] [-- COMMAND...]

A tool that its server marks read-only, or that the model's provider runs, is
proposed as auto, and the rest as ask.

  --out FILE         Where to write it, as YAML or JSON by the name's ending.
                     The default is ${DEFAULT_FILE}. "-" prints it instead
  --json             Print {file, policy, warnings}

${serverHelp}

Example: upfront init -- node server.js`;

export async function run(args: string[]): Promise<number> {
  const { flags, ...sources } = parseFlags("init", args, { out: { type: "string" } });
  const agent = await loadAgent("init", sources);
  if (agent.policy || agent.host) {
    throw new InputError(
      "These files already contain rules, so no policy was drafted. Give tool lists only.",
    );
  }
  if (agent.tools.every(({ hidden }) => hidden)) {
    throw new InputError(
      "No tools are listed, so no policy was drafted. Give a tool list or a live server.",
    );
  }

  const draft = draftRules(agent.tools);
  const warnings = [...agent.warnings, ...draft.warnings];
  const policy = draftPolicy(draft.rules);
  const file = flags.out === "-" ? undefined : (flags.out ?? DEFAULT_FILE);
  const text = /\.json$/i.test(file ?? "") ? `${printableJson(policy)}\n` : draftYaml(draft.rules);
  if (file !== undefined) await createFile(file, text);

  if (flags.json) {
    printJson({ file, policy, warnings });
    return 0;
  }
  const auto = draft.rules.filter(({ tier }) => tier === "auto").length;
  print(
    file === undefined
      ? text.trimEnd().split("\n")
      : [
          `Drafted ${plural(draft.rules.length, "rule")} in ${file}, of which ${auto} would run without asking.`,
          `Review each one, then give the file to "upfront statement" with the same tools.`,
        ],
  );
  printWarnings(warnings);
  return 0;
}
