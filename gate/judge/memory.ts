import { join } from "node:path";
import { readCached, writeFile } from "../shared/files.ts";
import { hash } from "../shared/project.ts";
import { idOf, type ShotName } from "../shared/types.ts";

/** Each is a hash of everything that the answer depended on, so a stale one matches nothing. */
type Fact = "drawn" | "audited";

/** What this machine learned about a shot in earlier runs. Losing it only costs time. */
export class Memory {
  readonly #file: string;
  readonly #facts: Partial<Record<Fact, string>>;

  constructor(cache: string, name: ShotName) {
    this.#file = join(cache, "memory-1", `${hash(idOf(name))}.json`);
    this.#facts = readCached(this.#file) ?? {};
  }

  has(fact: Fact, value: string): boolean {
    return this.#facts[fact] === value;
  }

  keep(fact: Fact, value: string): void {
    this.#facts[fact] = value;
    writeFile(this.#file, JSON.stringify(this.#facts));
  }
}
