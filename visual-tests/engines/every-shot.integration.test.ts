import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serve } from "../../src/site/serve.ts";
import { readBaseline } from "../../gate/baselines/baselines.ts";
import { explain } from "../../gate/judge/explain.ts";
import { isRed } from "../../gate/judge/result.ts";
import { locateChange } from "../../gate/capture/pictures.ts";
import { planSite, settings } from "../site/plan.ts";
import { EngineFrame } from "../../gate/engines/frame.ts";
import { inspectInEngine } from "../../gate/engines/inspect.ts";
import { ENGINES } from "../../gate/shared/engines.ts";

const { subjects } = await planSite();

// The gate does not draw a shot whose recording is unchanged. This shows that it loses nothing by that.
describe.concurrent.each(ENGINES)("%s draws the live page as its approved recording", (engine) => {
  let site;
  let frame;
  beforeAll(async () => {
    site = await serve("dist");
    frame = await EngineFrame.open(engine, site.url);
  });
  afterAll(async () => {
    await frame?.close();
    await site.close();
  });

  test.for(subjects.map((subject) => [subject.id, subject]))(
    "%s",
    { concurrent: false },
    async ([id, subject]) => {
      const shots = subject.visits.flatMap((visit) => visit.shots);
      const approved = new Map();
      for (const shot of shots) {
        const stored = await readBaseline(settings.folders.baselines, {
          subject: id,
          shot: shot.name,
        });
        expect(stored.state, shot.name).toBe("usable");
        approved.set(shot, stored);
      }

      const results = await inspectInEngine(frame, subject, (shot) => ({
        approved: approved.get(shot),
      }));
      const failures = results.filter(isRed).map(async (result) => {
        const { approved, current } = result;
        return explain(result, current && (await locateChange(approved.png, current.png)));
      });
      expect(await Promise.all(failures)).toEqual([]);
      expect(results.map(({ verdict }) => verdict)).toEqual(
        shots.map(({ forcedColors }) => (forcedColors ? "skipped" : "equivalent")),
      );
    },
  );
});
