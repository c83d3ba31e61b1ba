import { own } from "../../core/collections.ts";
import type { Tool } from "../../core/model.ts";
import { unlistedTools } from "./built-in.ts";
import {
  child,
  fieldsOf,
  itemsOf,
  originOf,
  recordOf,
  textOf,
  textsOf,
  type Entry,
} from "./entry.ts";

type Config = Record<string, unknown> | undefined;

const PERMISSIONS: Record<string, Tool["approval"]> = { always_allow: "auto", always_ask: "ask" };

function approvalOf(config: Config, defaults: Config, unset: Tool["approval"]): Tool["approval"] {
  if ((config?.enabled ?? defaults?.enabled) === false) return "never";
  const permission = textOf(
    recordOf(config?.permission_policy ?? defaults?.permission_policy)?.type,
  );
  return permission ? (own(PERMISSIONS, permission) ?? "sometimes") : unset;
}

/** A set of tools that Anthropic runs: a remote MCP server's, or a managed agent's own. */
export function readAnthropicToolset(entry: Entry, isManagedAgent: boolean): Tool[] {
  const { mcp_server_name, default_config, configs } = fieldsOf(entry);
  const server = textOf(mcp_server_name) ?? "Anthropic";
  const defaults = recordOf(default_config);
  // Only a managed agent can ask, and it does so for a server's tools unless it is told not to.
  const unset = mcp_server_name && (isManagedAgent || Array.isArray(configs)) ? "ask" : "auto";
  const named: [unknown, unknown][] = Array.isArray(configs)
    ? configs.map((config) => [recordOf(config)?.name, config])
    : Object.entries(recordOf(configs) ?? {});

  const tools = named.flatMap(([name, config]): Tool[] =>
    typeof name === "string"
      ? [
          {
            name,
            server,
            origin: originOf(entry),
            approval: approvalOf(recordOf(config), defaults, unset),
          },
        ]
      : [],
  );
  const approval = approvalOf(undefined, defaults, unset);
  if (approval !== "never")
    tools.push({ ...unlistedTools(entry, server, tools.length > 0), approval });
  return tools.map((tool) => ({ ...tool, providerRun: tool.approval !== "ask" }));
}

/** In the connector's first version, a request's `mcp_servers` need no toolset to be used. */
export function readAnthropicServers(request: Entry): Tool[] {
  const toolsets = itemsOf(child(request, "tools")).map((it) => fieldsOf(it).mcp_server_name);
  return itemsOf(child(request, "mcp_servers")).flatMap((entry) => {
    const { name, tool_configuration } = fieldsOf(entry);
    const { enabled, allowed_tools } = recordOf(tool_configuration) ?? {};
    const server = textOf(name);
    if (!server || enabled === false || toolsets.includes(server)) return [];
    const tools: Tool[] = textsOf(allowed_tools)?.map((name) => ({
      name,
      server,
      origin: originOf(entry),
    })) ?? [unlistedTools(entry, server, false)];
    return tools.map((tool): Tool => ({ ...tool, approval: "auto", providerRun: true }));
  });
}
