import { statSync, watch, type FSWatcher } from "node:fs";
import { dirname } from "node:path";
import { listFiles } from "../../shared/files.ts";

/** An editor's save is several events. */
const SETTLING_TIME = 40;

/**
 * Calls back after anything happens in the sources' folders, and returns a function that stops.
 * Each folder has its own watcher, since a recursive one loses a file that is saved by renaming.
 */
export function watchSources(globs: string[], onChange: () => void): () => void {
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;
  const stop = () => {
    clearTimeout(timer);
    for (const watcher of watchers) watcher.close();
  };
  const notice = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      stop();
      start();
      onChange();
    }, SETTLING_TIME);
  };
  const start = () => {
    const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory();
    const folders = new Set(
      listFiles(".", globs).map((path) => (isFolder(path) ? path : dirname(path))),
    );
    watchers = [...folders].flatMap((folder) => {
      try {
        return watch(folder, notice).on("error", notice);
      } catch (error) {
        // A checkout may have removed it since it was listed.
        if (isFolder(folder)) throw error;
        return [];
      }
    });
  };
  start();
  return stop;
}
