import { spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";

/** An error that the user can fix, shown as one message with no stack. */
export class SetupError extends Error {}

/** @type {(path: string) => boolean} */
export const isProgram = (path) => {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
};

/** @type {(name: string) => string | undefined} */
export const findOnPath = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)])
    .find(isProgram);

/**
 * Runs an installer quietly, and returns what it printed only if it failed.
 * @type {(command: string, args: string[], timeout?: number) => string | undefined}
 */
export const failureOf = (command, args, timeout) => {
  const run = spawnSync(command, args, {
    encoding: "utf8",
    timeout,
    maxBuffer: Infinity,
    shell: process.platform === "win32" && command === "npm",
  });
  if (run.status === 0) return undefined;
  return run.error?.message ?? `${run.stdout}${run.stderr}`.trim();
};
