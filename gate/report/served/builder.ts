import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { SOURCES } from "../../shared/files.ts";
import { folders } from "../../shared/project.ts";
import type { BuildOrder } from "./build-worker.ts";

export interface Builder {
  /** Globs for what a build reads. */
  sources: string[];
  /** Builds into `site` within the order's folder. */
  build(order: BuildOrder, signal: AbortSignal): Promise<void>;
  /** Called when there is time to get ready for the next build. */
  warmUp(): void;
  close(): void;
}

interface Worker {
  child: ChildProcess;
  /** With what it printed, if it failed. */
  ended: Promise<string | undefined>;
}

/** Each build has a process of its own, so none sees a module that an earlier one cached. */
export class AstroBuilder implements Builder {
  readonly sources = SOURCES;
  #spare: Worker | undefined;
  /** A build that was stopped must have ended before the next one uses its caches. */
  #last: Promise<unknown> = Promise.resolve();

  async build(order: BuildOrder, signal: AbortSignal): Promise<void> {
    await this.#last;
    signal.throwIfAborted();
    const { child, ended } = this.#spare ?? startWorker();
    this.#spare = undefined;
    this.#last = ended;
    const stop = () => child.kill();
    signal.addEventListener("abort", stop);
    child.send(order, () => {});
    const failure = await ended;
    signal.removeEventListener("abort", stop);
    if (failure !== undefined) throw new Error(`The build failed.\n${failure}`);
  }

  warmUp(): void {
    this.#spare ??= startWorker();
  }

  close(): void {
    this.#spare?.child.kill();
    this.#spare = undefined;
  }
}

function startWorker(): Worker {
  const child = fork(join(import.meta.dirname, "build-worker.ts"), {
    silent: true,
    execArgv: [],
    env: {
      NODE_COMPILE_CACHE: resolve(folders.cache, "compiled"),
      ...process.env,
      NODE_ENV: "production",
      SITE_BASE: "",
    },
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => (output += text));
  }
  const withoutTraces = () =>
    stripVTControlCharacters(output)
      .replace(/^\s+at .*\n/gm, "")
      .trim();
  return {
    child,
    ended: once(child, "close").then(([code]) => (code === 0 ? undefined : withoutTraces())),
  };
}
