import { existsSync, globSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram } from "../../scripts/setup/engines.js";
import { hashFiles, hashFolder } from "../shared/files.ts";
import { folders, hash } from "../shared/project.ts";
import type { Subject } from "../shared/types.ts";

/** The first line is a fingerprint, and the rest name the built files that it covers. */
const noteFor = ({ id }: Subject) => join(folders.cache, "green", `${id}.txt`);

export function rememberGreen(
  subject: Subject,
  requested: Iterable<string>,
  browserVersion: string,
): void {
  const paths = [...requested].sort();
  mkdirSync(dirname(noteFor(subject)), { recursive: true });
  writeFileSync(
    noteFor(subject),
    [fingerprint(subject, paths, browserVersion), ...paths].join("\n"),
  );
}

export function forgetGreen(subject: Subject): void {
  rmSync(noteFor(subject), { force: true });
}

/** True unless the subject passed here with these very files, scenes, baselines, gate and browser. */
export function hasChangedSinceGreen(subject: Subject, browserVersion: string): boolean {
  if (!existsSync(noteFor(subject))) return true;
  const [remembered, ...paths] = readFileSync(noteFor(subject), "utf8").split("\n");
  return remembered !== fingerprint(subject, paths, browserVersion);
}

/** An upgrade of an engine replaces its program. */
const PROGRAMS = { firefox: "firefox", webkit: "WebKitWebDriver" } as const;

let tools: string | undefined;

function fingerprint(subject: Subject, paths: string[], browserVersion: string): string {
  const here = import.meta.dirname;
  const { CHROME_PATH = "", CHROME_FLAGS } = process.env;
  tools ??= hash(
    hashFiles(
      here,
      globSync(["../*/*.{ts,conf}", "../../package-lock.json"], {
        cwd: here,
      }),
    ),
    // A distribution may patch a browser and keep its version, or upgrade it behind one launcher.
    `${CHROME_PATH} ${CHROME_FLAGS} ${statSync(CHROME_PATH, { throwIfNoEntry: false })?.mtimeMs}`,
  );
  const engines = (subject.engines ?? []).map(
    (engine) => statSync(findProgram(PROGRAMS[engine])).mtimeMs,
  );
  return hash(tools, browserVersion, `${engines}`, hashInputs(subject, folders.site, paths));
}

/** Covers a subject's scenes, its baselines, and the files of a built site that it loaded. */
export function hashInputs(subject: Subject, site: string, paths: string[]): string {
  const built = paths.map((path) => path.replace(/(^|\/)$/, "$1index.html"));
  return hash(
    JSON.stringify(subject),
    hashFiles(site, built),
    hashFolder(join(folders.baselines, subject.id)),
  );
}
