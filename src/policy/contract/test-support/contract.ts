import { claudeCodeFormat } from "../../../claude-code/contract-rules.ts";
import { defineAgent } from "../../core/agent.ts";
import { buildContract } from "../build.ts";
import { outline } from "../outline.ts";

export const context = { now: "2026-09-01T00:00:00Z" };

export function build({ tools = ["refund", "find"], policy = {}, skill = "", cases = [] } = {}) {
  const agent = defineAgent({
    tools: tools.map((tool, index) => ({
      ...(typeof tool === "string" ? { name: tool } : tool),
      origin: { file: "tools.json", line: index + 1 },
    })),
    policy: { version: 1, ...policy },
  });
  const document = {
    name: "evals.json",
    value: { version: 1, cases },
    originOf: () => ({ file: "evals.json", line: 1 }),
  };
  const outlines = skill ? [outline({ name: "SKILL.md", text: skill })] : [];
  return {
    agent,
    ...buildContract(
      { sources: [], agent, outlines, cases: [document] },
      context,
      claudeCodeFormat,
    ),
  };
}
