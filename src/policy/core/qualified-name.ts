// Agent hosts tell the tools of several MCP servers apart as `mcp__server__tool`.

/** The server and the tool of `mcp__server__tool`. */
export function mcpParts(name: string): { server: string; tool: string } | undefined {
  if (!name.startsWith("mcp__")) return undefined;
  const start = "mcp__".length;
  const end = name.indexOf("__", start);
  if (end < 0) return { server: name.slice(start), tool: "" };
  return { server: name.slice(start, end), tool: name.slice(end + "__".length) };
}

/** In such a name, any other character of a server's or tool's name becomes an underscore. */
export function asHostName(name: string): string {
  return name.replace(/[^\w-]/g, "_");
}
