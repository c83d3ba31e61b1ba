import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pruneBaselines } from "../../baselines/baselines.ts";
import { hashFolder, listFiles, readFiles } from "../../shared/files.ts";

/** A subject's baselines as they were before an approval. */
export class BaselineBackup {
  readonly subject: string;
  readonly #root: string;
  readonly #folder: string;
  readonly #files: Map<string, Buffer>;
  #approved: string | undefined;

  constructor(root: string, subject: string) {
    this.#root = root;
    this.subject = subject;
    this.#folder = join(this.#root, subject);
    this.#files = this.#read();
  }

  /** Notes what the approval left. */
  seal(): void {
    this.#approved = hashFolder(this.#folder);
  }

  /** False once something else has written there, which restoring would lose. */
  get isRestorable(): boolean {
    return this.#approved === hashFolder(this.#folder);
  }

  restore(): void {
    const present = this.#read();
    for (const [name, bytes] of this.#files) {
      if (present.get(name)?.equals(bytes)) continue;
      mkdirSync(dirname(join(this.#folder, name)), { recursive: true });
      writeFileSync(join(this.#folder, name), bytes);
    }
    for (const name of present.keys()) if (!this.#files.has(name)) rmSync(join(this.#folder, name));
    if (this.#files.size === 0) pruneBaselines(this.#root, this.subject);
  }

  #read(): Map<string, Buffer> {
    return readFiles(this.#folder, listFiles(this.#folder, "**/*"));
  }
}
