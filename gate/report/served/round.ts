import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { serve, type Served } from "../../../src/site/serve.ts";
import { folders } from "../../shared/project.ts";
import type { Subject } from "../../shared/types.ts";
import type { Builder } from "./builder.ts";

export interface Build {
  url: string;
  site: string;
  /** It is served before it is built, so that a browser can start meanwhile. */
  ready: Promise<void>;
}

/** The builds of one state of the sources. They are served until the sources change. */
export class Round {
  readonly #controller = new AbortController();
  readonly signal: AbortSignal = this.#controller.signal;
  readonly #builder: Builder;
  readonly #made: { folder: string; server: Served; ready: Promise<unknown> }[] = [];

  constructor(builder: Builder) {
    this.#builder = builder;
  }

  /** Builds as little as will show these subjects. */
  async build(subjects: Subject[]): Promise<Build> {
    mkdirSync(folders.cache, { recursive: true });
    const folder = mkdtempSync(join(folders.cache, "served-"));
    const site = join(folder, "site");
    const paths = subjects.some(({ only }) => only) ? undefined : subjects.map(({ path }) => path);
    const server = await serve(site);
    const ready = this.#builder.build({ folder, paths }, this.signal);
    this.#made.push({ folder, server, ready: ready.catch(() => {}) });
    return { url: server.url, site, ready };
  }

  abort(): void {
    this.#controller.abort();
  }

  /** Call it once the round's work has ended. */
  async remove(): Promise<void> {
    for (const { folder, server, ready } of this.#made.splice(0)) {
      await Promise.all([ready, server.close()]);
      rmSync(folder, { recursive: true, force: true });
    }
  }
}
