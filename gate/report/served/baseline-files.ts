import { copyFileSync, mkdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { pruneBaselines } from "../../baselines/baselines.ts";
import { hashFiles, listFiles } from "../../shared/files.ts";
import { groupBy } from "../../shared/group-by.ts";
import { hash } from "../../shared/project.ts";

/** A subject's folder may also contain the folders of other subjects. */
const ownFiles = (folder: string) => listFiles(folder, ["*", "replay/*"]);

/** For each subject, a value that changes when its baselines do. It reads no file's content. */
export function stampBaselines(root: string): Map<string, string> {
  const subjectOf = (file: string) => posix.dirname(file).replace(/\/replay$/, "");
  const stamp = (file: string) => {
    const stats = statSync(join(root, file), { throwIfNoEntry: false });
    return `${file} ${stats?.size} ${stats?.ctimeMs}`;
  };
  const bySubject = groupBy(listFiles(root, "*/**/*"), subjectOf);
  return new Map([...bySubject].map(([subject, files]) => [subject, hash(...files.map(stamp))]));
}

/** A copy of a subject's baselines from before an approval. */
export class BaselineBackup {
  readonly subject: string;
  readonly #root: string;
  readonly #folder: string;
  readonly #copy: string;
  #approved: string | undefined;

  /** `copy` is a folder for this backup alone. */
  constructor(root: string, subject: string, copy: string) {
    this.subject = subject;
    this.#root = root;
    this.#folder = join(root, subject);
    this.#copy = copy;
    copyOwnFiles(this.#folder, copy);
  }

  /** Notes what the approval left. */
  seal(): void {
    this.#approved = this.#hash();
  }

  /** False once something else has written there, because restoring would lose that. */
  get isRestorable(): boolean {
    return this.#approved === this.#hash();
  }

  restore(): void {
    const kept = copyOwnFiles(this.#copy, this.#folder);
    for (const name of ownFiles(this.#folder)) {
      if (!kept.includes(name)) rmSync(join(this.#folder, name));
    }
    if (kept.length === 0) pruneBaselines(this.#root, this.subject);
  }

  #hash(): string {
    return hashFiles(this.#folder, ownFiles(this.#folder));
  }
}

function copyOwnFiles(from: string, to: string): string[] {
  const names = ownFiles(from);
  for (const name of names) {
    mkdirSync(dirname(join(to, name)), { recursive: true });
    copyFileSync(join(from, name), join(to, name));
  }
  return names;
}
