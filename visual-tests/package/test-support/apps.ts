import { test as base, expect } from "@playwright/test";
import { exec } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { serve } from "../../../src/site/serve.ts";
import { watchPage } from "../../../gate/audit/page-checks.ts";

export { expect };

/** A path in the temporary folder that contains the tarball and the apps. */
export const inApps = (...parts) => join(process.env.UPFRONT_APPS, ...parts);

/** Puts first the Node that ran npm, which may be as old as 20, and not the site's own. */
export const usersNode = {
  PATH: dirname(process.env.npm_node_execpath ?? process.execPath) + delimiter + process.env.PATH,
};

/** Runs a shell command and gives its output, or fails with all that it printed. */
export const run = (command, cwd, env = {}) =>
  new Promise((resolve, reject) => {
    const quiet = {
      npm_config_prefer_offline: "true",
      npm_config_audit: "false",
      npm_config_update_notifier: "false",
      NEXT_TELEMETRY_DISABLED: "1",
    };
    const options = { cwd, env: { ...process.env, ...quiet, ...env }, maxBuffer: Infinity };
    exec(command, options, (error, stdout, stderr) =>
      error ? reject(new Error(`${command} failed.\n${stdout}${stderr}`)) : resolve(stdout),
    ).stdin.end();
  });

/** Copies a fixture into the temporary folder, and installs its own dependencies. */
export async function installFixture(app) {
  cpSync(join(import.meta.dirname, "../fixtures", app), inApps(app), { recursive: true });
  await run("npm install --ignore-scripts", inApps(app));
}

/** The same, and then adds our package. */
export async function installApp(app, flags = "") {
  await installFixture(app);
  await run(`npm install ${flags} ../upfront-ui.tgz`, inApps(app), usersNode);
}

export function save(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** What set-up read from the built site: the text behind its Copy buttons, and how it looks. */
export const fromSite = () => JSON.parse(readFileSync(inApps("site.json"), "utf8"));

/** Serves an app's build. Every test also fails on a console or hydration error. */
export const testIn = (...folder) =>
  base.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    baseURL: async ({}, use) => {
      const app = await serve(inApps(...folder));
      await use(app.url);
      await app.close();
    },
    page: async ({ page, baseURL }, use) => {
      const drain = watchPage(page, baseURL);
      await use(page);
      expect(drain()).toEqual([]);
    },
  });

/** Pastes each example into a file of its own, and adds a `page.tsx` that shows them all. */
export function saveGallery(folder, examples) {
  for (const { id, code } of examples) save(join(folder, `${id}.tsx`), code);
  const page = `"use client";
    import { useEffect } from "react";
    ${examples.map(({ id }, index) => `import Example${index} from "./${id}";`).join("\n")}
    export default function Gallery() {
      useEffect(() => document.documentElement.setAttribute("data-ready", ""), []);
      return <>${examples.map(({ id }, index) => `<div data-example="${id}"><Example${index} /></div>`).join("\n")}</>;
    }`;
  save(join(folder, "page.tsx"), page);
}

export async function openGallery(page, path) {
  await page.goto(path);
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
}
