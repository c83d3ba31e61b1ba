import { spawn } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string[]} command A script for Node, with its arguments.
 * @property {boolean} [takesFlags] It is given the user's flags.
 * @property {Record<string, string>} [env]
 * @property {Step} [beside] Runs at the same time, on the core that this step leaves idle.
 *
 * @typedef {{ title: string, status: number, output: string, seconds: number }} StepResult
 */

/**
 * Runs Node, and stops it when this process gets SIGTERM.
 * @type {(node: string, step: Step, flags: string[], stdio: "inherit" | "pipe") => Promise<StepResult>}
 */
const run = async (node, { title, command, takesFlags, env }, flags, stdio) => {
  const start = Date.now();
  const args = takesFlags ? [...command, ...flags] : command;
  const child = spawn(node, args, { stdio, env: { ...process.env, ...env } });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => (output += text));
  }
  const stop = () => child.kill();
  process.once("SIGTERM", stop);
  const [status] = await once(child, "close");
  process.off("SIGTERM", stop);
  return { title, status: status ?? 1, output, seconds: (Date.now() - start) / 1000 };
};

/**
 * Runs steps in order, showing their output, until one fails. Returns the exit code.
 * @type {(node: string, steps: Step[], flags: string[]) => Promise<number>}
 */
export const runSteps = async (node, steps, flags) => {
  for (const step of steps) {
    const { status } = await run(node, step, flags, "inherit");
    if (status !== 0) return status;
  }
  return 0;
};

/**
 * Runs checks in order until one fails, and shows the output of that one alone. It ends with each
 * one's time, and returns the exit code.
 * @type {(node: string, steps: Step[], flags: string[]) => Promise<number>}
 */
export const runChecks = async (node, steps, flags) => {
  const start = Date.now();
  /** @type {StepResult[]} */
  const results = [];
  for (const step of steps) {
    const together = step.beside ? [step, step.beside] : [step];
    console.log(`▶ ${titlesOf(together)}`);
    results.push(...(await Promise.all(together.map((each) => run(node, each, flags, "pipe")))));
    if (results.some(({ status }) => status !== 0)) break;
  }

  const failed = results.filter(({ status }) => status !== 0);
  for (const { title, output } of failed) console.log(`\n✖ ${title}\n${output}`);
  console.log(`\n${timesOf(results, (Date.now() - start) / 1000)}`);
  if (failed.length > 0) console.error(`\nStopped at: ${titlesOf(failed)}`);
  return failed[0]?.status ?? 0;
};

/** @type {(steps: { title: string }[]) => string} */
const titlesOf = (steps) => steps.map(({ title }) => title).join(" and ");

/** The closing line of Vitest, Jest or Playwright, or the gate's. */
const TALLY = /\d+ passed(?: \| \d+ skipped)?(?![^]*\d+ passed)|\d+ shots? checked/;

/** @type {(results: StepResult[], total: number) => string} */
const timesOf = (results, total) => {
  const width = Math.max(...results.map(({ title }) => title.length));
  /** @type {(mark: string, title: string, seconds: number, note?: string) => string} */
  const line = (mark, title, seconds, note = "") =>
    `${mark} ${title.padEnd(width)} ${seconds.toFixed(0).padStart(4)} s  ${note}`.trimEnd();
  return [
    ...results.map(({ title, status, output, seconds }) =>
      status === 0
        ? line("✔", title, seconds, TALLY.exec(stripVTControlCharacters(output))?.[0])
        : line("✖", title, seconds),
    ),
    line(" ", "In all", total),
  ].join("\n");
};
