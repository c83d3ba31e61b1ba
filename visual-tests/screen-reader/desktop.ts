import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface, type Interface } from "node:readline";

/** A screen, a session bus and a home folder of their own, so that the user's are left alone. */
export class Desktop {
  readonly home = mkdtempSync(join(tmpdir(), "upfront-orca-"));
  readonly env: Record<string, string> = {
    PATH: process.env.PATH ?? "",
    HOME: this.home,
    XDG_RUNTIME_DIR: this.home,
    LANG: "C.UTF-8",
    GSETTINGS_BACKEND: "memory",
    GNOME_ACCESSIBILITY: "1",
    ACCESSIBILITY_ENABLED: "1",
  };
  readonly #programs: ChildProcess[] = [];
  /** What the programs wrote to stderr. */
  log = "";

  async open(): Promise<void> {
    const screen = ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"];
    this.env.DISPLAY = `:${await this.#firstLineOf("Xvfb", [...screen, "-noreset"])}`;
    // It starts the accessibility bus when a program first asks for that.
    const bus = ["--session", "--nofork", "--print-address"];
    this.env.DBUS_SESSION_BUS_ADDRESS = await this.#firstLineOf("dbus-daemon", bus);
  }

  /** Starts a program that runs until the desktop closes, and gives the lines that it prints. */
  start(command: string, args: string[]): Interface {
    const program = spawn(command, args, { env: this.env });
    program.stderr.on("data", (text) => (this.log += text));
    this.#programs.unshift(program);
    // An Orca that outlived a crashed run would keep the next one from starting.
    process.once("exit", () => program.kill("SIGKILL"));
    return createInterface(program.stdout);
  }

  async close(): Promise<void> {
    for (const program of this.#programs) {
      // Orca answers a polite signal only at its next event. Xvfb has a socket to remove.
      const signal = program.spawnfile === "orca" ? "SIGKILL" : "SIGTERM";
      if (program.kill(signal)) await once(program, "exit");
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  async #firstLineOf(command: string, args: string[]): Promise<string> {
    for await (const line of this.start(command, args)) return line;
    throw new Error(`${command} did not start.\n${this.log}`);
  }
}
