import { globSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { succeed, USERS_NODE } from "./programs.ts";

const repo = join(import.meta.dirname, "../..");

/** Makes a folder an app that has the packed gate installed, as a user's would. */
export async function installPackedGate(app) {
  // Packing rebuilds gate/lib, and test files run side by side.
  const release = await lock(join(repo, "gate"), {
    lockfilePath: join(repo, "node_modules/.packing-gate"),
    retries: { forever: true, maxTimeout: 1000 },
  });
  await succeed(`npm pack -w upfront-gate --pack-destination "${app}"`, repo, USERS_NODE).finally(
    release,
  );
  writeFileSync(join(app, "package.json"), '{ "private": true }');
  await succeed(`npm install --save-dev ./${globSync("*.tgz", { cwd: app })}`, app, USERS_NODE);
}
