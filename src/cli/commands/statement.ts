import { TIER_TITLES } from "../../policy/contract/words.ts";
import type { Tier } from "../../policy/core/model.ts";
import { buildStatement, type Statement } from "../../policy/statement/build.ts";
import { contextHelp, contextOf, contextOptions, parseFlags, serverHelp } from "../flags.ts";
import { loadAgent } from "../load.ts";
import { plural, print, printJson, printWarnings } from "../terminal.ts";

export const help = `Build the capability statement from tools and rules.

Usage: upfront statement FILE... [options] [-- COMMAND...]

A FILE is a tool list (MCP, OpenAI, Anthropic or Gemini), a policy, Claude Code
settings, a skill or a subagent, in any order. "-" reads standard input.

  --json             Print the props of CapabilityStatement, and the warnings
  --fingerprint      Add the fingerprint that tells when the statement is stale
  --changed-by NAME  Who last changed the tools or rules

${contextHelp}

${serverHelp}

Example: upfront statement tools.json upfront.policy.yaml`;

const TIER_LABELS: Record<Tier, { title: string; note: string }> = {
  auto: { title: TIER_TITLES.auto, note: "Without asking you" },
  ask: { title: TIER_TITLES.ask, note: "Waits for your approval" },
  never: { title: TIER_TITLES.never, note: "Not even if you ask" },
};

function readable({ capabilities, source, rows: all }: Statement): string[] {
  const sections = (Object.keys(TIER_TITLES) as Tier[]).flatMap((tier) => {
    const rows = capabilities.filter((row) => row.tier === tier);
    const lines = rows.flatMap(
      ({ text, toolId, toolIds = toolId ? [toolId] : [], limit, condition, note }) => {
        const why = note ?? (tier === "never" && !toolId ? "No tool connected" : undefined);
        const details = [limit, condition && `Exactly: ${condition}`, why].flatMap((detail) =>
          detail ? `      ${detail}` : [],
        );
        return [`  - ${text}${toolId ? `  (${toolIds.join(", ")})` : ""}`, ...details];
      },
    );
    return [TIER_TITLES[tier], ...(rows.length > 0 ? lines : ["  Nothing in this tier"]), ""];
  });
  const changed = source.changedBy ? `, last changed by ${source.changedBy}` : "";
  const generated = all.filter(({ isGenerated }) => isGenerated).length;
  const toReview = `${generated} of ${plural(all.length, "row")} still generated. Review each, and give it a text in the policy.`;
  const built = `Built from ${plural(source.toolCount, "tool")}${changed}.`;
  return [...sections, built, ...(generated > 0 ? [toReview] : [])];
}

export async function run(args: string[]): Promise<number> {
  const { flags, ...sources } = parseFlags("statement", args, {
    ...contextOptions,
    fingerprint: { type: "boolean" },
    "changed-by": { type: "string" },
  });
  const options = { ...contextOf(flags), changedBy: flags["changed-by"] };
  const statement = buildStatement(await loadAgent("statement", sources), options);
  const { capabilities, source, samples, warnings } = statement;
  const fingerprint = flags.fingerprint ? statement.fingerprint : undefined;

  if (flags.json) {
    printJson({
      capabilities,
      source,
      status: "ready",
      tierLabels: TIER_LABELS,
      ...(samples.length > 0 && { samples }),
      fingerprint,
      warnings,
    });
  } else {
    print([...readable(statement), ...(fingerprint ? [`Fingerprint: ${fingerprint}`] : [])]);
    printWarnings(warnings);
  }
  return 0;
}
