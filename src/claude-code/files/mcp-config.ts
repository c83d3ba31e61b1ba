import type { SourceFile } from "../../policy/core/document.ts";
import { InputError } from "../../policy/core/input-error.ts";
import { parseJson } from "../../policy/readers/json.ts";
import { isRecord } from "../../policy/core/collections.ts";
import type { Origin } from "../../policy/core/model.ts";

export interface Server {
  name: string;
  origin: Origin;
}

/** Only the servers' names leave this function: commands, URLs and headers hold secrets. */
export function readMcpConfig(file: SourceFile): Server[] {
  const { value, originOf } = parseJson(file);
  const servers = isRecord(value) ? value.mcpServers : undefined;
  if (!isRecord(servers)) {
    throw new InputError(
      '"mcpServers" must be an object with an entry for each server.',
      originOf(["mcpServers"]),
    );
  }
  return Object.entries(servers).map(([name, server]) => {
    const origin = originOf(["mcpServers", name]);
    const problem = (cause: string): InputError =>
      new InputError(`The server ${JSON.stringify(name)} ${cause}`, origin);
    if (!isRecord(server) || (server.command ?? server.url) === undefined) {
      throw problem("has no command or url, so it cannot be started. Add one.");
    }
    if (server.url !== undefined && server.type === undefined) {
      throw problem(
        'has a url and no type, so Claude Code refuses it. Add "type": "http", "sse" or "ws".',
      );
    }
    return { name, origin };
  });
}

export function listsNoTools(servers: readonly Server[]): string {
  const names = servers.map(({ name }) => JSON.stringify(name)).join(", ") || "none";
  return `This file says how to start MCP servers (${names}) and lists no tools. Reading a file starts nothing, so save each server's tools/list result as <server>.json and pass that.`;
}
