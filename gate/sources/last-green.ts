import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../engines/programs.ts";
import { hashFiles, hashFolder, listFiles, readCached, writeFile } from "../shared/files.ts";
import { hash } from "../shared/project.ts";
import type { Settings } from "../shared/settings.ts";
import type { Subject } from "../shared/types.ts";
import type { Checked } from "./run.ts";

interface Note {
  fingerprint: string;
  requested: string[];
}

/** An upgrade of an engine replaces its program. */
const PROGRAMS = { firefox: "firefox", webkit: "WebKitWebDriver" } as const;

/** Remembers which pages of a built site passed on this machine, for `--changed`. */
export class LastGreen {
  readonly #site: string;
  readonly #settings: Settings;
  readonly #tools: string;

  constructor(site: string, settings: Settings) {
    this.#site = site;
    this.#settings = settings;
    const gate = join(import.meta.dirname, "..");
    const { CHROME_PATH = "", CHROME_FLAGS } = process.env;
    this.#tools = hash(
      hashFiles(gate, listFiles(gate, ["*/*.{ts,js,conf}", "package.json"], ["lib", "**/*.d.ts"])),
      // A distribution may patch a browser and keep its version, or upgrade it behind one launcher.
      `${CHROME_PATH} ${CHROME_FLAGS} ${statSync(CHROME_PATH, { throwIfNoEntry: false })?.mtimeMs}`,
      JSON.stringify(settings),
    );
  }

  update({ subject, shots, requested, browserVersion }: Checked): void {
    const file = this.#fileOf(subject);
    if (shots.some(({ entry }) => entry)) return rmSync(file, { force: true });
    const fingerprint = this.#fingerprint(subject, requested, browserVersion);
    writeFile(file, JSON.stringify({ fingerprint, requested } satisfies Note));
  }

  /** True unless the page passed here with the same files, scenes, baselines, gate and browser. */
  hasChanged(subject: Subject, browserVersion: string): boolean {
    const note = readCached<Note>(this.#fileOf(subject));
    return !note || note.fingerprint !== this.#fingerprint(subject, note.requested, browserVersion);
  }

  #fileOf({ id }: Subject): string {
    return join(this.#settings.folders.cache, "green-1", `${hash(id)}.json`);
  }

  #fingerprint(subject: Subject, requested: string[], browserVersion: string): string {
    const engines = (subject.engines ?? []).map(
      (it) => statSync(findProgram(PROGRAMS[it])).mtimeMs,
    );
    const inputs = hashInputs(subject, this.#site, requested, this.#settings);
    return hash(this.#tools, browserVersion, `${engines}`, inputs);
  }
}

/** Covers a page's config, its baselines, and the files of a built site that it loaded. */
export function hashInputs(
  subject: Subject,
  site: string,
  requested: string[],
  { folders }: Settings,
): string {
  // The server answers each of these for an address.
  const files = requested.flatMap((path) => [path, `${path}.html`, join(path, "index.html")]);
  return hash(
    JSON.stringify(subject),
    hashFiles(site, files),
    hashFolder(join(folders.baselines, subject.id)),
  );
}
