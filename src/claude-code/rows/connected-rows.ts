import { at } from "../../policy/core/input-error.ts";
import type { Overlay, Tool } from "../../policy/core/model.ts";
import { plainRow } from "../../policy/wording/plain-row.ts";
import { BUILT_INS, RETIRED } from "../built-ins.ts";
import type { Setup } from "../setup.ts";
import { mcpParts } from "../../policy/core/qualified-name.ts";
import type { RowDraft } from "./draft.ts";
import { limitOf, type Phrase } from "./limits.ts";
import { ANY_OTHER, usesOf } from "./uses.ts";

/** Rows for tools that are not built in: listed ones, those that only a rule names, and the rest. */
export function connectedRows(setup: Setup, overlay: Overlay, warnings: string[]): RowDraft[] {
  const listedServers = new Set([...setup.listed.keys()].map((name) => mcpParts(name)?.server));
  const entries = [
    ...setup.rules.all,
    ...(setup.subagent?.tools?.entries ?? []),
    ...(setup.shield?.entries ?? []),
  ];
  const counted = new Set(setup.rules.all.map(({ tool }) => tool));
  const named = [
    ...entries.map(({ tool }) => tool),
    ...overlay.named,
    ...setup.unlistedServers.map((server) => `mcp__${server}__*`),
  ].filter((name) => {
    const mcp = mcpParts(name);
    if (mcp) return !listedServers.has(mcp.server);
    return (
      counted.has(name) &&
      !name.includes("*") &&
      !BUILT_INS.has(name) &&
      !RETIRED.has(name) &&
      !setup.listed.has(name)
    );
  });

  const worded = (tool: Tool): RowDraft => connectedRow(setup, tool, warnings, overlay);
  const forPattern = (name: string): RowDraft => {
    const { server = "*", tool = "" } = mcpParts(name) ?? {};
    if (server === "*") return draftOf(setup, name, "Use the tools of connected services");
    const some =
      tool === "*" || tool === "" ? [] : [{ lead: "tools named like", item: `“${tool}”` }];
    return draftOf(setup, name, "Do whatever a connected service offers", [
      through(server),
      ...some,
    ]);
  };

  return [
    ...[...setup.listed.values()]
      .filter((tool) => !tool.hidden && !BUILT_INS.has(tool.name))
      .map(worded),
    ...[...new Set(named)].map((name) =>
      name.includes("*") ? forPattern(name) : worded({ name }),
    ),
    draftOf(setup, ANY_OTHER, "Use any other tool"),
  ];
}

export function connectedRow(
  setup: Setup,
  tool: Tool,
  warnings: string[],
  overlay?: Overlay,
): RowDraft {
  const mcp = mcpParts(tool.name);
  const { text, problem } = plainRow({ ...tool, name: mcp?.tool ?? tool.name }, overlay?.locale);
  if (problem && !overlay?.hasText?.(tool.name)) {
    const message = `The row for "${tool.name}" is not plain: ${problem}. Give it a text in a policy.`;
    warnings.push(at(tool.origin, message));
  }
  return {
    ...draftOf(setup, tool.name, text, mcp ? [through(mcp.server)] : []),
    isGenerated: true,
  };
}

function draftOf(setup: Setup, tool: string, text: string, phrases: Phrase[] = []): RowDraft {
  const { named, rest } = usesOf(setup, tool);
  // Only the shield looks at such a tool's arguments, and lets through those that it lists.
  const verdict = named[0]?.verdict ?? rest;
  const limit = limitOf(
    phrases.concat(named.flatMap((use) => use.phrases)),
    [],
    !!verdict.isUnsure,
  );
  return { tool, text, verdict, limit, isRest: true };
}

function through(server: string): Phrase {
  return { lead: "through", item: `“${server.replace(/^plugin_[^_]+_/, "")}”` };
}
