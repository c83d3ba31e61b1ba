import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Review } from "../../gate/report/model.ts";
import { ratio, report } from "./report.ts";
import { median } from "./timing.ts";

const EXAMPLE = "capability-statement/ready";
const ROUNDS = 2;
/** A person takes longer than this between saves. */
const THINKING_TIME = 4000;

// Sources are edited, so both sides work in a copy. Astro needs it near the packages.
mkdirSync(".cache", { recursive: true });
const scratch = mkdtempSync(resolve(".cache/bench-"));
const tracked = execFileSync("git", ["ls-files", "-co", "--exclude-standard"], {
  encoding: "utf8",
});
for (const file of [...tracked.split("\n"), "components/index.ts"].filter(existsSync)) {
  cpSync(file, join(scratch, file));
}
symlinkSync(resolve("node_modules"), join(scratch, "node_modules"), "junction");

const tokens = join(scratch, "components/tokens.css");
const original = readFileSync(tokens, "utf8");
/** Each edit is new, and turns the example's light shots red. */
const edit = (round: number) =>
  writeFileSync(tokens, original.replace(/(--upfront-ask:) #\w+/, `$1 #7a430${round}`));

async function timeWatching(): Promise<number> {
  const script = ["gate/cli/main.ts", "review", "--serve", EXAMPLE];
  const server = spawn(process.execPath, script, {
    cwd: scratch,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const url = /http\S+/.exec(`${await once(server.stdout, "data")}`)?.[0];
    const until = async (isDone: (review: Review) => unknown): Promise<Review> => {
      for (let after; ;) {
        const review: Review = await (await fetch(`${url}review?after=${after}`)).json();
        if (review.live?.error) throw new Error(review.live.error);
        if (isDone(review)) return review;
        after = review.live?.revision;
      }
    };

    const times = [];
    for (let round = 1; round <= ROUNDS; round++) {
      const { entries } = await until(({ live }) => !live?.activity);
      if (round === 1 && entries.length > 0) throw new Error(`${EXAMPLE} is red before any edit.`);
      const old = new Set(entries.map(({ fingerprint }) => fingerprint));
      await sleep(THINKING_TIME);
      const start = performance.now();
      edit(round);
      await until((review) => review.entries.some(({ fingerprint }) => !old.has(fingerprint)));
      times.push(performance.now() - start);
    }
    return median(times);
  } finally {
    server.kill();
    await once(server, "close");
  }
}

/** The two steps of `npm run visual -- pattern/example`, with the caches that watching has warmed. */
function timeCommand(): number {
  const run = (...args: string[]) =>
    spawnSync(process.execPath, args, { cwd: scratch, encoding: "utf8" });
  const start = performance.now();
  const built = run("node_modules/astro/bin/astro.mjs", "build");
  const { stdout } = run("gate/cli/main.ts", "check", "--no-build", EXAMPLE);
  if (stdout.includes(`RED ${EXAMPLE}`)) return performance.now() - start;
  throw new Error(`The edit did not turn the gate red.\n${built.stderr}${stdout}`);
}

try {
  const watching = await timeWatching();
  const name = "`npm run visual -- pattern/example` against a save in the served report";
  report([{ name, ...ratio(timeCommand() / 1000, watching / 1000, "s"), atLeast: 4 }]);
} finally {
  rmSync(scratch, { recursive: true });
}
