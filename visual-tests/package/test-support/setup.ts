import { copyFileSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tarballPath } from "../../../src/site/usage/downloads.ts";
import { inApps, installApp, save } from "./apps.ts";
import { readSite } from "./read-site.ts";

/** Installs the site's tarball in new apps, outside the checkout. `KEEP_APPS=1` keeps them. */
export default async function setUp() {
  process.env.UPFRONT_APPS = realpathSync(mkdtempSync(join(tmpdir(), "upfront-apps-")));
  const tearDown = () => {
    if (process.env.KEEP_APPS) console.log(`The apps are in ${inApps()}`);
    else rmSync(inApps(), { recursive: true });
  };

  copyFileSync(join("dist", tarballPath("upfront-ui")), inApps("upfront-ui.tgz"));
  const outcomes = await Promise.allSettled([
    installApp("next-app"),
    installApp("vite-app"),
    installApp("node-app", "--legacy-peer-deps"),
    readSite().then((site) => save(inApps("site.json"), JSON.stringify(site))),
  ]);
  const failure = outcomes.find(({ status }) => status === "rejected");
  if (!failure) return tearDown;
  tearDown();
  throw failure.reason;
}
