import { parseArgs, type ParseArgsConfig } from "node:util";
import { InputError } from "../policy/core/input-error.ts";
import { toList } from "../policy/core/collections.ts";
import type { Context } from "../policy/core/model.ts";
import type { Server } from "./server.ts";

type Options = NonNullable<ParseArgsConfig["options"]>;
type Values<T extends Options> = ReturnType<typeof parseArgs<{ options: T }>>["values"];

const commonOptions = {
  json: { type: "boolean" },
  url: { type: "string" },
  header: { type: "string", multiple: true },
  server: { type: "string" },
} as const;

export const serverHelp = `A live MCP server (needs the package @modelcontextprotocol/client):
  -- COMMAND...      Start this server and list its tools. It comes last
  --url URL          List the tools of this Streamable HTTP server instead
  --header "K: V"    Send a header to that URL. Repeatable
  --server NAME      The server's name in Claude Code rules: mcp__NAME__tool`;

export const contextOptions = {
  as: { type: "string" },
  for: { type: "string" },
  purpose: { type: "string" },
  scope: { type: "string" },
  grant: { type: "string", multiple: true },
  now: { type: "string" },
} as const;

export const contextHelp = `Who acts, when and why:
  --as KIND:NAME     The principal. The default is the policy's own
  --for KIND:NAME    The delegator whose rights it uses
  --purpose NAME     The purpose
  --scope NAME       The scope
  --grant NAME       Treat this grant as given. Repeatable
  --now TIME         Compare expiries with this ISO time instead of the present`;

export interface Sources {
  paths: string[];
  server: Server | undefined;
}

export function usageError(command: string, problem: string): InputError {
  return new InputError(`${problem} See "upfront ${command} --help".`);
}

/** A command's flags, the files that it names, and the server that it asks for. */
export function parseFlags<T extends Options>(
  command: string,
  args: string[],
  options: T,
): Sources & { flags: Values<T> & { json?: boolean } } {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  let parsed;
  try {
    parsed = parseArgs({
      args: args.slice(0, end),
      options: { ...commonOptions, ...options } as Options,
      allowPositionals: true,
    });
  } catch (error) {
    // Node goes on to advise "--", which here would start a server.
    throw usageError(command, `${(error as Error).message.split(/\.\s|\.$/)[0]}.`);
  }

  const { url, header = [], server: name } = parsed.values as Values<typeof commonOptions>;
  const [program, ...programArgs] = args.slice(end + 1);
  const refuse = (problem: string): never => {
    throw usageError(command, problem);
  };
  for (const [flag, value] of Object.entries(parsed.values)) {
    if (toList(value).includes("")) refuse(`--${flag} is empty. Give it a value, or leave it out.`);
  }
  if (parsed.positionals.includes("")) refuse("A file's name is empty.");
  if (end < args.length && !program) refuse('Put the command that starts the server after "--".');
  if (program && url) refuse("Give a command or --url, not both.");
  if (header.length > 0 && !url) refuse("--header needs --url.");
  if (name !== undefined && !program && !url) refuse("--server names a live server: give one.");

  let server: Server | undefined;
  if (program) server = { name, command: program, args: programArgs };
  if (url) server = { name, url, headers: header };
  return { flags: parsed.values as Values<T>, paths: parsed.positionals, server };
}

export function contextOf(flags: Values<typeof contextOptions>): Context {
  const now = flags.now === undefined ? new Date() : new Date(flags.now);
  const day = flags.now?.slice(0, 10);
  // Date would take 30 February for a day in March.
  if (Number.isNaN(now.getTime()) || (day && !new Date(day).toJSON()?.startsWith(day))) {
    throw new InputError("--now is not an ISO time. Write it as 2026-09-02T18:00:00Z.");
  }
  if (
    [flags.as, flags.for].some((principal) => principal !== undefined && !/.:./.test(principal))
  ) {
    throw new InputError("--as and --for take a principal with its kind. Write it as user:kim.");
  }
  const { purpose, scope } = flags;
  return { now, principal: flags.as, onBehalfOf: flags.for, purpose, scope, grants: flags.grant };
}
