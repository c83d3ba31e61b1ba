import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

const TEMPORARY = /^\.temporary-(\d+)-\w{6}$/;

/** Makes a folder for the caller to remove. Its name has the process id, in case the process is killed. */
export function makeTemporaryFolder(parent: string): string {
  mkdirSync(parent, { recursive: true });
  return mkdtempSync(join(parent, `.temporary-${process.pid}-`));
}

/** Removes the temporary folders of processes that have ended. */
export function removeAbandonedFolders(parent: string): void {
  for (const name of existsSync(parent) ? readdirSync(parent) : []) {
    const owner = Number(TEMPORARY.exec(name)?.[1]);
    if (owner && !isRunning(owner)) rmSync(join(parent, name), { recursive: true, force: true });
  }
}

function isRunning(id: number): boolean {
  try {
    return process.kill(id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
