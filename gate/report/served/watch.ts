import { watch, type FSWatcher } from "chokidar";
import { existsSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { isDynamicPattern } from "tinyglobby";
import { listFiles } from "../../shared/files.ts";

/** An editor's save, or a checkout, is several events. */
const SETTLING_TIME = 60;

const isWithin = (path: string, folder: string) => (path + sep).startsWith(folder + sep);

/** Calls back after a change in the folders that these globs cover. Returns a function that stops. */
export async function watchFiles(
  globs: string[],
  onChange: () => void,
  onError: (error: unknown) => void,
): Promise<() => Promise<void>> {
  const project = resolve();
  const roots = [...new Set(globs.filter((glob) => !glob.startsWith("!")).flatMap(rootsOf))];
  // Watching from above notices a folder that a build deletes and makes again.
  const above = roots.map((root) => (isWithin(root, project) ? project : dirname(root)));
  const isIgnored = (path: string) =>
    !roots.some((root) => isWithin(root, resolve(path)) || isSource(resolve(path), root));

  let timer: NodeJS.Timeout | undefined;
  let needsRestart = false;
  let isStopped = false;

  const notice = () => {
    clearTimeout(timer);
    timer = setTimeout(async () => {
      if (isStopped) return;
      if (needsRestart) watching = watching.then((old) => old.close()).then(start);
      needsRestart = false;
      await watching;
      if (!isStopped) onChange();
    }, SETTLING_TIME);
  };

  const start = async (): Promise<FSWatcher> => {
    const watcher = watch([...new Set(above)], { ignoreInitial: true, ignored: isIgnored });
    watcher.on("error", onError).on("all", notice);
    // If a folder is replaced at once, chokidar goes on watching the deleted one.
    watcher.on("raw", (event, name, details) => {
      const path = join((details as { watchedPath: string }).watchedPath, name ?? "");
      if (event !== "rename" || isIgnored(path) || !existsSync(path + sep)) return;
      needsRestart = true;
      notice();
    });
    await new Promise<void>((ready) => watcher.once("ready", ready));
    return watcher;
  };

  let watching = start();
  await watching;
  return async () => {
    isStopped = true;
    await (await watching).close();
    clearTimeout(timer);
  };
}

function isSource(path: string, root: string): boolean {
  return isWithin(path, root) && !path.slice(root.length).split(sep).includes("node_modules");
}

/** Chokidar takes paths, so each glob is cut at its first wildcard. */
function rootsOf(glob: string): string[] {
  const segments = glob.replace(/^\.\//, "").split("/");
  const fixed = segments.findIndex((segment) => isDynamicPattern(segment));
  if (fixed === 0) return listFiles(".", glob).map((file) => resolve(file.split("/")[0] ?? ""));
  return [resolve((fixed < 0 ? segments : segments.slice(0, fixed)).join("/"))];
}
