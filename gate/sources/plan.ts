import { listBaselines } from "../baselines/baselines.ts";
import type { Engine } from "../shared/engines.ts";
import type { Settings } from "../shared/settings.ts";
import { idOf, type Plan, type ShotName, type Subject } from "../shared/types.ts";
import type { Config } from "./config/schema.ts";
import { listPages, OTHER_SOURCES } from "./pages.ts";
import { listStories } from "./storybook/stories.ts";

/** A project, and the part of it that a command was asked to run. */
export interface Job {
  config: Config;
  settings: Settings;
  /** Names of pages or stories, or of their folders. With none, everything runs. */
  filters: string[];
  engines: Engine[];
}

/** Lists the shots to take, and the baselines that no longer have one. Only a Storybook needs `siteUrl`. */
export async function makePlan(job: Job, siteUrl = ""): Promise<Plan> {
  const { config, settings, engines } = job;
  if (!config.storybook) return planSubjects(await listPages(config, settings), job);
  if (engines.length > 0)
    throw new Error("Stories are drawn in Chromium only. Leave out --browser.");
  return planSubjects(await listStories(config.storybook, siteUrl, config), job);
}

export function planSubjects(
  subjects: Subject[],
  { config, settings, filters, engines }: Job,
): Plan {
  if (subjects.length === 0) {
    throw new Error(
      `There are no shots to take in ${config.storybook ?? config.site ?? config.url}, and a gate with none would pass anything.`,
    );
  }
  const ids = new Set(subjects.map(({ id }) => id));
  // Addresses on the command line say nothing about the site's other pages.
  const isPartial = config.url && !config.pages;
  const isOwn = ({ subject, shot }: ShotName) =>
    /(^|\.)\d+-(light|dark)$/.test(shot) &&
    (config.storybook ? subject.startsWith("stories/") : !OTHER_SOURCES.test(subject)) &&
    (!isPartial || ids.has(subject));
  const stored = listBaselines(settings.folders.baselines).filter(isOwn);
  const isChosen = chooser(filters, [...ids, ...stored.map(({ subject }) => subject)]);

  const planned = new Set(subjects.flatMap(shotIdsOf));
  return {
    subjects: subjects.filter(({ id }) => isChosen(id)).map((subject) => ({ ...subject, engines })),
    orphans: stored.filter((name) => isChosen(name.subject) && !planned.has(idOf(name))),
  };
}

export function shotIdsOf({ id, visits }: Subject): string[] {
  return visits.flatMap(({ shots }) => shots.map(({ name }) => idOf({ subject: id, shot: name })));
}

const MAX_SUGGESTIONS = 12;

/** Returns a test for the names that the filters choose. A filter that matches none is refused. */
export function chooser(filters: string[], known: string[]): (id: string) => boolean {
  const withoutSource = (id: string) => id.replace(/^(pages|stories|playwright)\//, "");
  const isWithin = (id: string, filter: string) =>
    [id, withoutSource(id)].some((name) => `${name}/`.startsWith(filter.replace(/\/?$/, "/")));

  const unknown = filters.find((filter) => !known.some((id) => isWithin(id, filter)));
  if (unknown !== undefined) {
    const names = [...new Set(known.map((id) => withoutSource(id).split("/")[0]))];
    const more = names.length > MAX_SUGGESTIONS ? ", …" : "";
    throw new Error(
      `Nothing is named "${unknown}", so nothing was done. Give a whole name, or its start up to a slash: ${names.slice(0, MAX_SUGGESTIONS).join(", ")}${more}`,
    );
  }
  return (id) => filters.length === 0 || filters.some((filter) => isWithin(id, filter));
}
