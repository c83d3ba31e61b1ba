import type { Browser } from "@playwright/test";
import { join } from "node:path";
import * as v from "valibot";
import { runInPage } from "../../capture/devtools.ts";
import { readCached } from "../../shared/files.ts";
import type { Subject } from "../../shared/types.ts";
import { launchChromium } from "../chromium.ts";
import { shotOptions, validate, type Config } from "../config/schema.ts";
import { toFolderName } from "../names.ts";
import { allShots, DEFAULT_MIN_HEIGHT, toVisits, viewsOf } from "../visits.ts";
import { readStories, type StoryFacts } from "./in-page.ts";
import { PREVIEW, untilPreviewStarted } from "./preview.ts";

const index = v.object({
  entries: v.record(v.string(), v.object({ id: v.string(), type: v.string() })),
});

const parameters = v.optional(
  v.strictObject({ ...shotOptions.entries, skip: v.optional(v.boolean()) }),
  {},
);

/** Every story of a built Storybook that has not opted out. */
export async function listStories(
  folder: string,
  siteUrl: string,
  config: Config,
): Promise<Subject[]> {
  const listed = v.safeParse(index, readCached(join(folder, "index.json")));
  if (!listed.success) {
    throw new Error(
      `${folder} has no index.json that lists stories. Give the folder that \`storybook build\` wrote, with Storybook 7 or later.`,
    );
  }
  const ids = Object.values(listed.output.entries).flatMap(({ id, type }) =>
    type === "story" ? id : [],
  );
  const browser = await launchChromium();
  const facts = await readFacts(browser, siteUrl, ids).finally(() => browser.close());
  return ids.flatMap((id, position) => subjectOf(id, facts[position] ?? {}, config) ?? []);
}

/** The index leaves out parameters, so they are read from the running preview. */
async function readFacts(browser: Browser, siteUrl: string, ids: string[]): Promise<StoryFacts[]> {
  const page = await browser.newPage();
  await page.goto(siteUrl + PREVIEW);
  await untilPreviewStarted(page);
  return runInPage(page, readStories, ids);
}

function subjectOf(story: string, facts: StoryFacts, config: Config): Subject | undefined {
  const { skip, ...own } = validate(parameters, facts.options, `parameters.gate of ${story}`);
  if (skip) return undefined;
  const { ready = config.ready, minHeight = config.minHeight ?? DEFAULT_MIN_HEIGHT } = own;
  const { themeParameter } = config;
  const views = viewsOf(config, own);
  // A resize may close or strand a popup that play opened. A story may read its theme only once.
  const isThemeRead = themeParameter || views.darkMode === "media";
  const visits = toVisits(
    allShots(views),
    [],
    facts.hasPlay ? "none" : isThemeRead ? "theme" : "all",
  );
  const id = `stories/${story.split("--").map(toFolderName).join("/")}`;
  return { id, story, path: PREVIEW, minHeight, ready, themeParameter, visits };
}
