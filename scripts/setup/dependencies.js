import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { failureOf, SetupError } from "./shell.js";

// Written last, so an install that was cut short is done again.
const STAMP = "node_modules/.installed-from";

/** @type {() => void} */
export const ensureDependencies = () => {
  const lockfile = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === lockfile) return;

  console.log("Installing dependencies with npm ci");
  const failure = failureOf("npm", ["ci", "--include=dev"]);
  if (failure !== undefined) {
    throw new SetupError(`${failure}\n\nnpm ci failed. Fix the cause above and run this again.`);
  }
  writeFileSync(STAMP, lockfile);
};
