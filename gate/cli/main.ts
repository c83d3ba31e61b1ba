#!/usr/bin/env node
import { messageOf } from "../shared/project.ts";
import { USAGE } from "./usage.ts";

type Command = (args: string[], signal: AbortSignal) => Promise<number>;

const COMMANDS = new Map<string, Command>([
  ["check", (...given) => import("./check.ts").then((it) => it.check(...given))],
  ["approve", (...given) => import("./approve.ts").then((it) => it.approve(...given))],
  ["review", (...given) => import("./review.ts").then((it) => it.review(...given))],
  ["comment", (args) => import("../report/comment/comment.ts").then((it) => it.runComment(args))],
]);

/** How long a stopped command may take to clean up. One Ctrl+C can arrive twice, through npm too. */
const GRACE = 10_000;

const stopping = new AbortController();
for (const name of ["SIGINT", "SIGTERM"]) {
  process.on(name, () => {
    stopping.abort();
    setTimeout(() => process.exit(2), GRACE).unref();
  });
}

async function main([name = "", ...args]: string[]): Promise<number> {
  if ([name, ...args].some((it) => it === "--help" || it === "-h")) {
    console.log(USAGE);
    return 0;
  }
  const command = COMMANDS.get(name);
  if (!command) throw new Error(name ? `There is no command "${name}".\n\n${USAGE}` : USAGE);
  return command(args, stopping.signal);
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  console.error(stopping.signal.aborted ? "Stopped before it could finish." : messageOf(error));
  process.exitCode = 2;
}
