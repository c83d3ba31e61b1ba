import { test as base, type TestInfo } from "@playwright/test";
import { LastRun, type SavedShot } from "../../core/last-run.ts";
import { launchChromium } from "../../sources/chromium.ts";
import { LastGreen } from "../../sources/last-green.ts";
import { checkSubject } from "../../sources/run.ts";
import { Tabs } from "../../sources/tabs.ts";
import { readOrder } from "./order.ts";
import { RED } from "./reporter.ts";

const { settings, siteUrl, site, plan } = readOrder();
const lastRun = new LastRun(settings);
const lastGreen = site === undefined ? undefined : new LastGreen(site, settings);

const test = base.extend<object, { tabs: Tabs }>({
  tabs: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browser = await launchChromium();
      const tabs = await Tabs.open(browser, siteUrl, settings.pins);
      await use(tabs);
      await tabs.close();
      await browser.close();
    },
    { scope: "worker" },
  ],
});

for (const subject of plan.subjects) {
  test(subject.id, async ({ tabs }, info) => {
    const checked = await checkSubject(tabs, subject, lastRun);
    lastGreen?.update(checked);
    await failIfRed(
      info,
      checked.shots.filter(({ entry }) => entry),
    );
  });
}

if (plan.orphans.length > 0) {
  test("baselines without a shot", async () => {
    await failIfRed(
      test.info(),
      lastRun.shots().filter(({ verdict }) => verdict === "orphaned"),
    );
  });
}

async function failIfRed(info: TestInfo, red: SavedShot[]): Promise<void> {
  if (red.length === 0) return;
  for (const { shot, entry } of red) {
    // These three endings give the shot a slider in Playwright's report.
    const images = {
      expected: entry?.approved,
      actual: entry?.current,
      diff: entry?.difference?.image,
    };
    for (const [ending, image] of Object.entries(images)) {
      if (image)
        await info.attach(`${shot}-${ending}.png`, { path: lastRun.picturePath(image.src) });
    }
  }
  info.annotations.push({ type: RED });
  // The problem is in the page, so a stack trace through the gate would only mislead.
  const message = red.map(({ explanation }) => explanation).join("\n");
  throw Object.assign(new Error(message), { name: "", stack: message });
}
