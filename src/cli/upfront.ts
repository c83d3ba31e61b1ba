#!/usr/bin/env node
// The hook runs before every tool call, so the other subcommands load only when they are named.
import { runHook } from "./hook/index.ts";
import { printError } from "./terminal.ts";

const given = process.argv.slice(2);
const args = given.join(" ") === "help hook" ? ["hook", "--help"] : given;
// Flags that stand before "hook" are still the hook's, and must not end in a usage error's exit 2.
const isHook = args[0]?.startsWith("-") ? args.includes("hook") : args[0] === "hook";

async function run(): Promise<number> {
  if (!isHook) return (await import("./main.ts")).main(args);
  try {
    return await runHook(args.toSpliced(args.indexOf("hook"), 1));
  } catch (error) {
    // A host reads exit 2 as "blocked", so an error in the hook must never look like one.
    printError([`upfront hook failed, so this call was not checked: ${error}`]);
    return 0;
  }
}

void run().then((code) => (process.exitCode ??= code));
