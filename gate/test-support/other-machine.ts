import { writeFileSync } from "node:fs";
import { join } from "node:path";

const FONT_SETTINGS = join(import.meta.dirname, "other-machine.conf");

/**
 * Writes a program that starts `CHROME_PATH` as another machine would run it, and returns its path.
 * Text has other widths there, so whatever script measures from text differs too.
 */
export function writeOtherMachine(folder, browser = process.env.CHROME_PATH) {
  const path = join(folder, "other-machine");
  const script = `#!/bin/sh\nFONTCONFIG_FILE='${FONT_SETTINGS}' exec '${browser}' "$@" --font-render-hinting=full\n`;
  writeFileSync(path, script, { mode: 0o755 });
  return path;
}
