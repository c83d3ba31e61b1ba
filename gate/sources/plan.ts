import { loadAll } from "js-yaml";
import { existsSync, readFileSync } from "node:fs";
import { z } from "zod";
import { listExamples, type Example } from "../../src/examples/catalog.ts";
import type { Engine } from "../shared/engines.ts";
import { listBaselines } from "../baselines/baselines.ts";
import type { Plan, Shot, Subject, Theme } from "../shared/types.ts";

const WIDE = 1024;
const NARROW = 360;

const SITE_SHOTS = "visual-tests/site-shots.yml";
const siteShots = z.record(
  z.string().regex(/^[a-z][a-z0-9-]*$/),
  z.strictObject({
    path: z.string(),
    only: z.array(z.string()).min(1),
    minHeight: z.number().default(0),
  }),
);

/** Lists what to shoot. A filter is a pattern, or `pattern/example`; with none, all is planned. */
export function makePlan(filters: string[], baselines: string, engines: Engine[] = []): Plan {
  const subjects = [...listExamples().map(exampleSubject), ...siteSubjects()];
  const stored = listBaselines(baselines);

  const known = [...subjects.map(({ id }) => id), ...stored.map(({ subject }) => subject)];
  const unknown = filters.find((filter) => !known.some((id) => isWithin(id, filter)));
  if (unknown !== undefined) {
    const patterns = [...new Set(known.map((id) => id.split("/")[0]))].join(", ");
    throw new Error(
      `No example is named "${unknown}", so nothing was done. Give pattern/example, or a whole pattern: ${patterns}.`,
    );
  }
  if (subjects.length === 0) {
    throw new Error(
      "There are no shots to take, and a gate with none would pass anything. Run it from the project's root, with an example in components/<pattern>/examples/.",
    );
  }

  const isChosen = (id: string) => filters.length === 0 || filters.some((f) => isWithin(id, f));
  const planned = new Set(subjects.flatMap((s) => shotsOf(s).map(({ name }) => `${s.id}/${name}`)));
  return {
    subjects: subjects.filter(({ id }) => isChosen(id)).map((subject) => ({ ...subject, engines })),
    orphans: stored.filter(
      ({ subject, shot }) => isChosen(subject) && !planned.has(`${subject}/${shot}`),
    ),
  };
}

function shotsOf(subject: Subject): Shot[] {
  return subject.visits.flatMap((visit) => visit.shots);
}

function isWithin(id: string, filter: string): boolean {
  return `${id}/`.startsWith(filter.endsWith("/") ? filter : `${filter}/`);
}

function shot(width: number, theme: Theme, scene?: string, forcedColors = false): Shot {
  return {
    name: `${scene ? `${scene}.` : ""}${width}-${theme}`,
    width,
    theme,
    forcedColors,
    darkMode: { attribute: "data-theme" },
  };
}

// One page load gives all four, in the order that needs the fewest changes between them.
const atRest = {
  steps: [],
  shots: [shot(WIDE, "light"), shot(WIDE, "dark"), shot(NARROW, "dark"), shot(NARROW, "light")],
};

function exampleSubject({ pattern, name, path, minHeight = 0, scenes }: Example): Subject {
  const sceneVisits = Object.entries(scenes).flatMap(([scene, { steps, forcedColors }]) => {
    const shots = [
      shot(WIDE, "light", scene, forcedColors),
      shot(NARROW, "dark", scene, forcedColors),
    ];
    // A resize moves things from under the pointer, and may close or strand a popup.
    // And when the palette changes, Chromium keeps the old canvas until the next load.
    const needsOwnLoads = forcedColors || minHeight > 0 || steps.some((step) => "hover" in step);
    return needsOwnLoads ? shots.map((one) => ({ steps, shots: [one] })) : [{ steps, shots }];
  });
  return { id: `${pattern}/${name}`, path, minHeight, visits: [atRest, ...sceneVisits] };
}

function siteSubjects(): Subject[] {
  if (!existsSync(SITE_SHOTS)) return [];
  try {
    return Object.entries(siteShots.parse(loadAll(readFileSync(SITE_SHOTS, "utf8"))[0])).map(
      ([name, part]) => ({ id: `site/${name}`, ...part, visits: [atRest] }),
    );
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new Error(`${SITE_SHOTS} cannot be read.\n${cause}`, { cause: error });
  }
}
