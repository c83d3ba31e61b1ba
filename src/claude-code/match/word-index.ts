import { append } from "../../policy/core/collections.ts";

const LONGEST_KEY = 24;
/** The start of a word that no wildcard runs into, which any text that fits must hold. */
const FIXED_WORD = /(?<![a-z\d*\0])[a-z\d]+/gi;

/**
 * Narrows many wildcard patterns to the few that could fit a text, so that comparing every rule
 * with every other does not take quadratic time. Each is filed under its least used word.
 */
export class WordIndex<T> {
  readonly #byWord = new Map<string, T[]>();

  add(pattern: string, item: T): void {
    const load = (word: string): number => this.#byWord.get(word)?.length ?? 0;
    const words = (pattern.match(FIXED_WORD) ?? [""]).map((word) => word.slice(0, LONGEST_KEY));
    const rarest = words.reduce((best, word) => (load(word) <= load(best) ? word : best));
    append(this.#byWord, rarest, item);
  }

  candidates(text: string): T[] {
    if (this.#byWord.size === 0) return [];
    const found = new Set(this.#byWord.get(""));
    new Set(text.match(/[a-z\d]+/gi)).forEach((word) => {
      for (let length = Math.min(word.length, LONGEST_KEY); length > 0; length--) {
        this.#byWord.get(word.slice(0, length))?.forEach((item) => found.add(item));
      }
    });
    return [...found];
  }
}
