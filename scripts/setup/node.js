import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { failureOf, findOnPath, SetupError } from "./shell.js";

/**
 * @typedef {object} NodeNeed
 * @property {string} who
 * @property {string[]} versions The oldest of each major that will do. Any later major will too.
 */

/**
 * Astro's own floor. Node 23 runs TypeScript files from 23.6.
 * @type {NodeNeed}
 */
const SITE_NODE = { who: "The site needs", versions: ["22.23.4", "23.6.0"] };

/**
 * The lint tools and jsdom refuse 23 and an early 24.
 * @type {NodeNeed}
 */
export const LINT_NODE = { who: "The checks need", versions: ["22.23.4", "24.16.0"] };

/** The private copy of Node that set-up installs. The 22 on conda-forge is too old for Astro. */
const PRIVATE = { folder: ".toolchain/node-24", spec: "nodejs>=24.16,<25" };

/** @type {(version: string, need: NodeNeed) => boolean} */
const satisfies = (version, { versions }) => {
  const major = parseInt(version);
  const oldest = versions.find((each) => parseInt(each) === major);
  if (!oldest) return versions.every((each) => parseInt(each) < major);
  return version.localeCompare(oldest, "en", { numeric: true }) >= 0;
};

/**
 * Empty for a Node that is missing or does not run.
 * @type {(node: string) => string}
 */
const versionOf = (node) =>
  spawnSync(node, ["--version"], { encoding: "utf8" }).stdout?.replace("v", "") ?? "";

/**
 * Returns a Node that meets the need and puts it first on PATH, installing it if need be.
 * @type {(need?: NodeNeed) => string}
 */
export const ensureNode = (need = SITE_NODE) => {
  if (satisfies(process.versions.node, need)) return process.execPath;

  const prefix = resolve(PRIVATE.folder);
  const node = join(prefix, process.platform === "win32" ? "node.exe" : "bin/node");
  if (!satisfies(versionOf(node), need)) install(prefix, need);
  process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH}`;
  return node;
};

/** @type {(prefix: string, need: NodeNeed) => void} */
const install = (prefix, { who, versions: [oldest, next] }) => {
  const need = `${who} Node ${oldest} or a later 22, or ${next} or later, and this is ${process.versions.node}.`;
  const micromamba = findOnPath("micromamba");
  if (!micromamba) {
    throw new SetupError(
      `${need} Install that Node, or install micromamba and run this again to get a private copy.`,
    );
  }
  console.log("Installing Node 24 from conda-forge into .toolchain/");
  rmSync(prefix, { recursive: true, force: true });
  const failure = failureOf(micromamba, [
    ...["create", "--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"],
    PRIVATE.spec,
  ]);
  if (failure !== undefined) {
    throw new SetupError(`${failure}\n\n${need} micromamba could not get it, so install it.`);
  }
};
