import { reviewCall } from "../../claude-code/review-call.ts";
import { TIER_TITLES } from "../../policy/contract/words.ts";
import { formatOrigin, InputError } from "../../policy/core/input-error.ts";
import { parseJson } from "../../policy/readers/json.ts";
import { isRecord } from "../../policy/core/collections.ts";
import { predict } from "../../policy/statement/predict.ts";
import {
  contextHelp,
  contextOf,
  contextOptions,
  parseFlags,
  serverHelp,
  usageError,
} from "../flags.ts";
import { loadAgent } from "../load.ts";
import { print, printJson, printWarnings } from "../terminal.ts";

export const help = `Decide one call, and say which rule decided it. The tool is not called.

Usage: upfront explain FILE... --tool NAME [options] [-- COMMAND...]

It takes the same files as "upfront statement", and exits 0 whatever the tier.

  --tool NAME        The tool that is called
  --input JSON       Its input, as a JSON object
  --data KIND:NAME   Data that the call uses. Repeatable
  --json             Print {tier, reason}, with the control, rule and warnings

${contextHelp}

${serverHelp}

Example: upfront explain .claude/settings.json --tool Bash --input '{"command":"git push"}'`;

function parseInput(text: string): unknown {
  const { value } = parseJson({ name: "--input", text });
  if (isRecord(value)) return value;
  throw new InputError(`--input is not a JSON object. Write it as '{"amount": 40}'.`);
}

export async function run(args: string[]): Promise<number> {
  const { flags, ...sources } = parseFlags("explain", args, {
    ...contextOptions,
    tool: { type: "string" },
    input: { type: "string" },
    data: { type: "string", multiple: true },
  });
  const { tool, data } = flags;
  if (!tool) throw usageError("explain", "Name the tool with --tool.");
  const call = { ...contextOf(flags), tool, data, input: parseInput(flags.input ?? "{}") };

  const agent = await loadAgent("explain", sources);
  const { tier, reason, control, rule } = predict(agent, call);
  const callWarnings = agent.host ? reviewCall(agent.host, tool, call.input) : [];
  const warnings = [...callWarnings, ...agent.warnings];
  if (flags.json) {
    printJson({ tier, reason, control, rule, warnings });
    return 0;
  }
  const place = rule?.origin ? ` (${formatOrigin(rule.origin)})` : "";
  print([
    `Tier:     ${tier} (${TIER_TITLES[tier].toLowerCase()})`,
    `Reason:   ${reason}`,
    `Rule:     ${rule ? rule.name + place : "none matched"}`,
    ...(control ? [`Control:  ${control}`] : []),
  ]);
  printWarnings(warnings);
  return 0;
}
