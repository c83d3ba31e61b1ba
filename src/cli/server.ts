import type { Transport } from "@modelcontextprotocol/client";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../policy/core/input-error.ts";
import { listAllPages } from "../policy/readers/tools/mcp.ts";
import { printError } from "./terminal.ts";

/** An MCP server that the user named on the command line. No file can name one. */
export type Server = { name: string | undefined } & (
  { command: string; args: string[] } | { url: string; headers: string[] }
);

/** Long enough for `npx` to fetch a server. A silent one uses up both, one after the other. */
const PROBE_MS = 5_000;
const TIMEOUT_MS = 25_000;
const LOG_CHARACTERS = 2000;

async function loadClient() {
  try {
    return {
      ...(await import("@modelcontextprotocol/client")),
      ...(await import("@modelcontextprotocol/client/stdio")),
    };
  } catch (error) {
    if (!`${(error as NodeJS.ErrnoException).code}`.endsWith("MODULE_NOT_FOUND")) throw error;
    throw new InputError(
      'Listing the tools of a live server needs the official MCP client. Add it with "npm install --save-dev @modelcontextprotocol/client".',
    );
  }
}

// Neither message quotes its value, which may hold a token.
function parseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new InputError("--url takes an http or https address. Put credentials in --header.");
}

function parseHeader(header: string): [string, string] {
  const [, name, value] = /^([\w-]+):([\t -~]*)$/.exec(header) ?? [];
  if (name && value) return [name, value.trim()];
  throw new InputError('A header could not be read. Write it as --header "Name: value".');
}

/** Every page of a server's `tools/list`. No tool is called, and the server is stopped afterwards. */
export async function listTools(server: Server): Promise<{ name: string }[]> {
  const { Client, StdioClientTransport, StreamableHTTPClientTransport } = await loadClient();
  let log = "";
  let transport: Transport;
  if ("url" in server) {
    transport = new StreamableHTTPClientTransport(parseUrl(server.url), {
      requestInit: { headers: server.headers.map(parseHeader) },
    });
  } else {
    const { command, args } = server;
    // The user typed the command, so it gets the environment that it would get from their shell.
    const env = process.env as Record<string, string>;
    const stdio = new StdioClientTransport({ command, args, env, stderr: "pipe" });
    stdio.stderr?.on("data", (chunk) => (log = (log + chunk).slice(-LOG_CHARACTERS)));
    transport = stdio;
  }

  const client = new Client(
    { name: "upfront", version: manifest.version },
    {
      versionNegotiation: {
        mode: "auto",
        probe: { timeoutMs: "url" in server ? TIMEOUT_MS : PROBE_MS },
      },
    },
  );
  try {
    await client.connect(transport, { timeout: TIMEOUT_MS });
    return (await listAllPages(client, TIMEOUT_MS)) as { name: string }[];
  } catch (error) {
    printError(log.split(/\r?\n/).flatMap((line) => (line ? `server: ${line}` : [])));
    throw error instanceof InputError ? error : new InputError(failure(server, error as Error));
  } finally {
    await client.close();
  }
}

function failure(server: Server, error: Error & { status?: number; code?: unknown }): string {
  if (error.message.startsWith("Invalid result")) {
    return "The server's answer does not follow MCP, so it was not read. Each tool needs a name, and an inputSchema of type object.";
  }
  if ("command" in server) {
    return `The server did not list its tools (${error.message}). Check that the command after "--" starts an MCP server on standard input and output.`;
  }
  // A response's body may echo the request's credentials, so only a status or a code is shown.
  const network = (error.cause as NodeJS.ErrnoException | undefined)?.code;
  const cause = error.status ? `HTTP ${error.status}` : (network ?? error.code ?? error.name);
  return `The server at ${new URL(server.url).host} did not list its tools (${cause}). Check the address and any --header that it needs.`;
}
