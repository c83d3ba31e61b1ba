import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../policy/core/input-error.ts";
import * as contract from "./commands/contract.ts";
import * as explain from "./commands/explain.ts";
import * as init from "./commands/init.ts";
import * as statement from "./commands/statement.ts";
import * as tools from "./commands/tools.ts";
import { print, printError } from "./terminal.ts";

interface Command {
  help: string;
  run(args: string[]): Promise<number>;
}

const commands = new Map<string, Command>(
  Object.entries({ statement, explain, init, tools, contract }),
);

const help = `Say what an AI agent does on its own, asks about first, and never does.

Usage: upfront COMMAND [options]

  statement  Build the capability statement from tools and rules
  explain    Decide one call, and say which rule decided it
  init       Draft a policy from a tool list, for a person to review
  tools      Print the tools of a live MCP server
  contract   Write the capability contract, or check it for drift
  hook       Check a tool call against the active skill's allowed-tools

Run "upfront COMMAND --help" for a command's options, or "upfront --version".
Exit codes: 0 fine, 1 drift, 2 bad input. For hook, 2 means blocked.`;

const isHelp = (arg: string): boolean => arg === "--help" || arg === "-h";
const printHelp = (command?: Command): void => print((command?.help ?? help).split("\n"));

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === undefined) {
    printError(help.split("\n"));
    return 2;
  }
  if (name === "help" || isHelp(name)) {
    printHelp(commands.get(args[0] ?? ""));
    return 0;
  }
  if (name === "--version" || name === "-v") {
    print([manifest.version]);
    return 0;
  }

  const command = commands.get(name);
  if (!command) {
    const names = [...commands.keys(), "hook"].join(", ");
    throw new InputError(`There is no command "${name}". Choose from: ${names}.`);
  }
  const ownArgs = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  if (!ownArgs.some(isHelp)) return command.run(args);
  printHelp(command);
  return 0;
}

function reportLostOutput({ code }: NodeJS.ErrnoException): void {
  // With nobody listening, as after `| head`, the exit code is still the verdict.
  if (code === "EPIPE" || code === "ECONNRESET" || code === "EOF") return;
  printError([
    `The output could not be written (${code}), so it is incomplete. Check where it is sent.`,
  ]);
  process.exitCode = 2;
}

process.stdout.on("error", reportLostOutput);

/** Runs every subcommand but the hook, and returns the exit code. */
export async function main(args: string[]): Promise<number> {
  try {
    return await dispatch(args);
  } catch (error) {
    if (error instanceof InputError) printError([error.message]);
    else {
      const detail = error instanceof Error ? `${error.stack}` : String(error);
      printError(["This is a bug in upfront. Please report it.", ...detail.split("\n")]);
    }
    // Left uncaught, an error would exit 1 and pass for drift.
    return 2;
  }
}
