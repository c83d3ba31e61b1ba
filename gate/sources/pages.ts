import { readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { unescape } from "node:querystring";
import { listFiles } from "../shared/files.ts";
import { groupBy } from "../shared/group-by.ts";
import { hash } from "../shared/project.ts";
import type { Settings } from "../shared/settings.ts";
import type { Step, Subject } from "../shared/types.ts";
import { pageList, validate, type Config, type Page } from "./config/schema.ts";
import { toFolderName } from "./names.ts";
import { allShots, DEFAULT_MIN_HEIGHT, sceneShots, toVisits, viewsOf } from "./visits.ts";

/** Stories and Playwright tests keep their baselines in these folders. */
export const OTHER_SOURCES = /^(stories|playwright)(\/|$)/;

/** Site generators leave such a file at a page's old address. It shows nothing of its own. */
const REDIRECT = /<meta(?=[^>]*http-equiv=["']?refresh)[^>]*content=["']?\s*\d\s*;\s*url/i;

/** The config's pages, or else every HTML file of the site, or else the addresses given. */
export async function listPages(config: Config, settings: Settings): Promise<Subject[]> {
  const listed = typeof config.pages === "function" ? await config.pages() : config.pages;
  const found =
    listed ??
    (config.site ? findHtml(config.site, config.exclude ?? [], settings) : pathsOf(config.url));
  const { pages } = validate(pageList, { pages: found }, "The config");

  const sharing = groupBy(pages, (page) => nameOf(page).toLowerCase());
  const subjects = pages.map((page) => {
    const name = nameOf(page);
    // Such as `about.html` and `about/`, or two names that a Mac's disk cannot tell apart.
    const isAmbiguous = !page.name && sharing.get(name.toLowerCase())?.length !== 1;
    return subjectOf(isAmbiguous ? `${name}-${hash(page.path).slice(0, 6)}` : name, page, config);
  });
  for (const [id, { length }] of groupBy(subjects, (subject) => subject.id.toLowerCase())) {
    if (length > 1)
      throw new Error(`Two pages are named ${id}. Give one of them another \`name\`.`);
    if (OTHER_SOURCES.test(id)) {
      throw new Error(`A page cannot be named ${id}: stories/ and playwright/ are reserved.`);
    }
  }
  return subjects;
}

function findHtml(site: string, exclude: string[], { folders }: Settings): string[] {
  const own = [...Object.values(folders), "playwright-report", "test-results"];
  const ignored = own.map((folder) => relative(site, resolve(folder)).replaceAll("\\", "/") + "/");
  return listFiles(site, "**/*.{html,htm}", ["**/node_modules", ...exclude])
    .filter((file) => !ignored.some((folder) => file.startsWith(folder)))
    .filter((file) => !REDIRECT.test(readFileSync(join(site, file), "utf8")))
    .map((file) => file.replace(/(^|\/)index\.html$/, "$1"))
    .map((path) => encodeURI(path).replace(/[?#]/g, encodeURIComponent));
}

function pathsOf(url: Config["url"] = []): string[] {
  return [url].flat().map((address) => {
    const { href, origin } = new URL(address);
    return href.slice(origin.length);
  });
}

function nameOf({ name, path }: Page): string {
  if (name) return name;
  const segments = unescape(path)
    .replace(/(\/index)?\.html?(?=$|[?#])/, "")
    .split("/")
    .map(toFolderName)
    .filter(Boolean);
  return `pages/${segments.join("/") || "index"}`;
}

export function subjectOf(id: string, page: Page, config: Config): Subject {
  const {
    path,
    only,
    ready = config.ready,
    minHeight = config.minHeight ?? DEFAULT_MIN_HEIGHT,
  } = page;
  const views = viewsOf(config, page);
  // A script may read the media query only once, as the page loads.
  const usual = views.darkMode === "media" ? "theme" : "all";
  // A resize moves things from under the pointer, and may close or strand a popup.
  const sharingAfter = (steps: Step[]) =>
    steps.some((step) => minHeight > 0 || "hover" in step) ? "none" : usual;

  const scenes = Object.entries(page.scenes).flatMap(([name, scene]) => {
    const steps = [...page.steps, ...scene.steps];
    // When the palette changes, Chromium keeps the old canvas until the next load.
    const sharing = scene.forcedColors ? "none" : sharingAfter(steps);
    return toVisits(sceneShots(views, name, scene.forcedColors), steps, sharing);
  });
  const visits = [...toVisits(allShots(views), page.steps, sharingAfter(page.steps)), ...scenes];
  return { id, path, minHeight, only, ready, themeParameter: config.themeParameter, visits };
}
