import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { tarballPath } from "../../src/site/usage/downloads.ts";
import { inApps, installFixture, run, save } from "./test-support/apps.ts";
import { test } from "./test-support/site-pages.ts";

test.beforeAll(() => installFixture("npm-versions"));

for (const major of [10, 11, 12]) {
  test(`the site's install commands work on npm ${major}`, async ({ copy }) => {
    const app = inApps(`npm-${major}-app`);
    save(`${app}/package.json`, '{ "private": true, "type": "module" }');
    const npm = `node "${inApps(`npm-versions/node_modules/npm-${major}/bin/npm-cli.js`)}"`;
    // npm 12 does not run on Node 20, so all three use the Node of these tests.
    const env = { PATH: dirname(process.execPath) + delimiter + process.env.PATH };
    const inApp = (command) => run(command.replace(/^npm\b/, npm), app, env);
    expect(await inApp("npm --version")).toMatch(new RegExp(`^${major}\\.`));

    const [{ code }] = await copy("getting-started/");
    for (const command of [...code.split("\n"), "npm ci"]) await inApp(command);

    const { version } = JSON.parse(readFileSync("package.json", "utf8"));
    expect(await inApp("node node_modules/upfront-ui/lib/cli/upfront.js --version")).toContain(
      version,
    );
  });
}

test("the site serves the gate's tarball", async ({ siteUrl }) => {
  await run(`curl -fL -o gate.tgz ${siteUrl}${tarballPath("upfront-gate")}`, inApps());
  const manifest = await run("tar -xzOf gate.tgz package/package.json", inApps());
  expect(JSON.parse(manifest)).toEqual(JSON.parse(readFileSync("gate/package.json", "utf8")));
});
