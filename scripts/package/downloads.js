// Puts what the site offers for download in public/, which the site's build copies.
import { cpSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { failureOf } from "../setup/shell.js";
import { UI_SOURCES, unlessUnchanged } from "./source-hash.js";

const DOWNLOADS = "public/downloads";
const SCRIPTS = "public/elements";

/** @type {(folder: string, sources: string[]) => Promise<void>} */
const pack = (folder, sources) => {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const tarball = `${DOWNLOADS}/${name}-${version}.tgz`;
  return unlessUnchanged(sources, tarball, () => {
    const failure = failureOf("npm", ["pack", folder, "--pack-destination", DOWNLOADS]);
    if (failure !== undefined) throw new Error(`${failure}\n\nnpm could not pack ${name}.`);
  });
};

// Not left to `npm pack`, which skips it for a user who has set `ignore-scripts`.
await import("./build.js");
mkdirSync(DOWNLOADS, { recursive: true });

await pack(".", UI_SOURCES);
await pack("./gate", ["gate", "package-lock.json"]);

rmSync(SCRIPTS, { recursive: true, force: true });
cpSync("lib/scripts", SCRIPTS, { recursive: true });
