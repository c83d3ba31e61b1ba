import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import type { Desktop } from "./desktop.ts";

const SETTINGS = {
  general: {
    sayAllOnLoad: false,
    pageSummaryOnLoad: false,
    enableKeyEcho: false,
    enableBraille: false,
    enableSound: false,
  },
  profiles: { default: { profile: ["Default", "default"] } },
  pronunciations: {},
  keybindings: {},
};

/** The words, then perhaps the voice that says them. */
const SPEECH = /SPEECH OUTPUT: '(.*?)'(?: voice=\w+)? ?(?:\{.*\}|None)?$/;
const PATIENCE_MS = 60_000;

/** The Orca screen reader, as a list of what it has said. A user can run only one at a time. */
export class Orca {
  readonly #desktop: Desktop;
  readonly #heard: string[] = [];

  constructor(desktop: Desktop) {
    this.#desktop = desktop;
  }

  async start(): Promise<void> {
    const folder = join(this.#desktop.home, "orca");
    const customizations = "orca-customizations.py";
    cpSync(join(import.meta.dirname, customizations), join(folder, customizations));
    writeFileSync(join(folder, "user-settings.conf"), JSON.stringify(SETTINGS));
    this.#desktop.start("orca", ["--user-prefs", folder]).on("line", (line) => {
      const words = SPEECH.exec(line)?.[1]?.trim();
      if (words) this.#heard.push(words);
    });
    await this.hear("Screen reader on").catch((cause: unknown) => {
      throw new Error(`Orca did not start. Is another running?\n${this.#desktop.log}`, { cause });
    });
  }

  /** Such as "43". */
  get majorVersion(): string | undefined {
    const printed = execFileSync("orca", ["--version"], { env: this.#desktop.env });
    return /\d+/.exec(String(printed))?.[0];
  }

  /** Waits until it has said these words. Utterances are joined by " / ". */
  async hear(words: string | RegExp, timeout = PATIENCE_MS): Promise<void> {
    const check = (): void => {
      const speech = this.#heard.join(" / ");
      if (typeof words === "string" ? speech.includes(words) : words.test(speech)) return;
      throw new Error(`Orca did not say ${words}\nIt said: ${speech}`);
    };
    await vi.waitFor(check, { timeout, interval: 20 });
  }

  /** What it has said since this was last called. */
  take(): string[] {
    return this.#heard.splice(0);
  }
}
