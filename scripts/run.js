// Every npm script starts here, on any Node from 20 and before dependencies exist.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { runChecks, runSteps } from "./run-steps.js";
import { ensureDependencies } from "./setup/dependencies.js";
import { ensureNode } from "./setup/node.js";
import { SetupError } from "./setup/shell.js";
import { tasks } from "./tasks.js";
import { writeComponentIndex } from "./write-index.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

Object.assign(process.env, {
  // Tests start the same large libraries in many processes, and Node need compile them only once.
  NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE ?? resolve(".cache/compiled"),
  ASTRO_TELEMETRY_DISABLED: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  STORYBOOK_DISABLE_TELEMETRY: "1",
  DISABLE_ERROR_MONITORING: "true",
});

/** @type {(name: string, flags: string[]) => Promise<number>} */
const runTask = async (name, flags) => {
  const task = tasks[name];
  if (!task) {
    throw new SetupError(`There is no task "${name}". Try ${Object.keys(tasks).join(", ")}.`);
  }
  const { checkFlags, steps } = task;
  const takesFlags = checkFlags || (Array.isArray(steps) && steps.some((it) => it.takesFlags));
  if (flags.length > 0 && !takesFlags) {
    console.error(
      `npm run ${name} takes no flags, so nothing was run. Leave out ${flags.join(" ")}.`,
    );
    return 2;
  }

  const node = ensureNode(task.node);
  ensureDependencies();
  writeComponentIndex();
  const refusal = checkFlags && flags.length > 0 && (await runSteps(node, [checkFlags], flags));
  if (refusal) return refusal;

  const run = task.isCheck ? runChecks : runSteps;
  return run(node, Array.isArray(steps) ? steps : steps(node), flags);
};

try {
  const [name = "", ...flags] = process.argv.slice(2);
  process.exitCode = await runTask(name, flags);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
