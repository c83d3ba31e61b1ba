// Puts what the site offers for download in public/, which the site's build copies.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { failureOf } from "../setup/shell.js";
import { UI_SOURCES, unlessUnchanged } from "./source-hash.js";

const DOWNLOADS = "public/downloads";
const SCRIPTS = "public/elements";
const UI_COPY = "./.cache/upfront-ui";

/** @type {(folder: string) => { name: string, version: string, files: string[] }} */
const manifestIn = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));

/** @type {(folder: string) => string} */
const tarballOf = (folder) => {
  const { name, version } = manifestIn(folder);
  return `${DOWNLOADS}/${name}-${version}.tgz`;
};

/** @type {(folder: string) => void} */
const pack = (folder) => {
  // Our own `prepack` has to run, even for a user who has set `ignore-scripts`.
  const flags = ["--ignore-scripts=false", "--pack-destination", DOWNLOADS];
  const failure = failureOf("npm", ["pack", folder, ...flags]);
  if (failure !== undefined) throw new Error(`${failure}\n\nnpm could not pack ${folder}.`);
};

/**
 * Only a git install needs the `prepare` script. In a tarball, it would make npm 12 warn every user
 * about a blocked install script. So a copy is packed, whose manifest has no scripts.
 * @type {() => void}
 */
const packUi = () => {
  const manifest = manifestIn(".");
  rmSync(UI_COPY, { recursive: true, force: true });
  for (const path of [...manifest.files, "LICENSE", "README.md"]) {
    cpSync(path, `${UI_COPY}/${path}`, { recursive: true });
  }
  const unused = { scripts: undefined, devDependencies: undefined, workspaces: undefined };
  writeFileSync(`${UI_COPY}/package.json`, JSON.stringify({ ...manifest, ...unused }, null, 2));
  pack(UI_COPY);
};

await import("./build.js");
mkdirSync(DOWNLOADS, { recursive: true });
await unlessUnchanged([...UI_SOURCES, "README.md"], tarballOf("."), packUi);
await unlessUnchanged(["gate", "package-lock.json"], tarballOf("gate"), () => pack("./gate"));

rmSync(SCRIPTS, { recursive: true, force: true });
cpSync("lib/scripts", SCRIPTS, { recursive: true });
