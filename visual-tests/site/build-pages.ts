import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { BuildOrder } from "upfront-gate";

/** Long enough for the pages that were just built to be checked first. */
const WARM_UP_DELAY = 3000;

interface Worker {
  child: ChildProcess;
  /** With what it printed, if it failed. */
  ended: Promise<string | undefined>;
}

let spare: Worker | undefined;
let warmUp: NodeJS.Timeout | undefined;

/** Each build has a process of its own, so that none sees a module that an earlier one cached. */
export async function buildPages({ outDir, paths, signal }: BuildOrder): Promise<void> {
  signal.throwIfAborted();
  clearTimeout(warmUp);
  const { child, ended } = spare ?? startWorker();
  spare = undefined;
  setReferenced(child, true);
  const stop = () => child.kill();
  signal.addEventListener("abort", stop);
  child.send({ outDir, paths }, () => {});
  const failure = await ended;
  signal.removeEventListener("abort", stop);
  warmUp = setTimeout(
    () => setReferenced((spare = startWorker()).child, false),
    WARM_UP_DELAY,
  ).unref();
  if (failure !== undefined) throw new Error(`The build failed.\n${failure}`);
}

/** A worker that is only waiting must not keep the command alive. */
function setReferenced(child: ChildProcess, isReferenced: boolean): void {
  for (const handle of [child, child.channel, child.stdout as Socket, child.stderr as Socket]) {
    handle?.[isReferenced ? "ref" : "unref"]();
  }
}

function startWorker(): Worker {
  const child = fork(join(import.meta.dirname, "build-worker.ts"), {
    silent: true,
    execArgv: [],
    env: { ...process.env, NODE_ENV: "production" },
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
