import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { WCAG_22_AA } from "../../../gate/audit/axe.ts";
import { playStep } from "../../../gate/capture/steps.ts";
import type { Plan } from "../../../gate/shared/types.ts";

declare const __STORYBOOK_PREVIEW__: { currentRender?: { phase: string } } | undefined;

// The gate's peer: the same shots, written the way Playwright's own guides do it.
const { subjects, siteUrl }: Plan & { siteUrl: string } = JSON.parse(
  readFileSync("plan.json", "utf8"),
);

for (const { id, path, story, visits } of subjects) {
  for (const { steps, shots } of visits) {
    for (const { name, width, theme, forcedColors } of shots) {
      test(`${id} ${name}`, async ({ page }) => {
        await page.setViewportSize({ width, height: 720 });
        if (forcedColors) await page.emulateMedia({ forcedColors: "active", colorScheme: theme });
        if (story) {
          await page.goto(`${siteUrl}iframe.html?id=${story}&globals=theme:${theme}`);
          await page.waitForFunction(
            () =>
              typeof __STORYBOOK_PREVIEW__ === "object" &&
              __STORYBOOK_PREVIEW__.currentRender?.phase === "finished",
          );
        } else {
          await page.goto(`${siteUrl}${path}?theme=${theme}`);
          await page.locator("html[data-ready]").waitFor();
        }
        for (const step of steps) await playStep(page, step);

        await expect(page).toHaveScreenshot([id, `${name}.png`], { fullPage: true });
        if (process.env.WITHOUT_AXE) return;
        const axe = new AxeBuilder({ page }).withTags(WCAG_22_AA);
        if (forcedColors) axe.disableRules("color-contrast");
        expect((await axe.analyze()).violations).toEqual([]);
      });
    }
  }
}
