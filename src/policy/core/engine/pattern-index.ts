import { append } from "../collections.ts";
import { wildcard } from "./wildcard.ts";

/** The wildcards whose longest literal part has one length and one place in a name. */
interface WildcardGroup<T> {
  place: "start" | "end" | "anywhere";
  length: number;
  byLiteral: Map<string, { fits: (name: string) => boolean; value: T }[]>;
}

/**
 * One value for each pattern, found by name in a time that does not grow with their number. A
 * wildcard is filed under its longest literal part, and tried only on names that contain that part.
 */
export class PatternIndex<T> {
  readonly #values = new Map<string, T>();
  readonly #groups: WildcardGroup<T>[] = [];

  /** The value for a pattern, made on first use. */
  at(pattern: string, create: () => T): T {
    const known = this.#values.get(pattern);
    if (known !== undefined) return known;
    const value = create();
    this.#values.set(pattern, value);
    if (pattern.includes("*")) this.#addWildcard(pattern, value);
    return value;
  }

  #addWildcard(pattern: string, value: T): void {
    const parts = pattern.split("*");
    // A resource's kind is shared by most names, so it does not count toward a part's length.
    const weights = parts.map(
      (part, index) => part.length - (index === 0 ? part.indexOf(":") + 1 : 0),
    );
    const best = weights.indexOf(weights.reduce((a, b) => Math.max(a, b)));
    const literal = parts[best] ?? "";
    const place = best === 0 ? "start" : best === parts.length - 1 ? "end" : "anywhere";

    let group = this.#groups.find((it) => it.place === place && it.length === literal.length);
    if (!group)
      this.#groups.push((group = { place, length: literal.length, byLiteral: new Map() }));
    append(group.byLiteral, literal, { fits: wildcard(pattern), value });
  }

  /** The values of every pattern that a name fits. */
  find(name: string): T[] {
    const exact = this.#values.get(name);
    const found: T[] = exact === undefined ? [] : [exact];
    this.#groups.forEach(({ place, length, byLiteral }) => {
      const last = place === "start" ? 0 : name.length - length;
      for (let start = place === "end" ? last : 0; start <= last; start++) {
        byLiteral.get(name.slice(start, start + length))?.forEach(({ fits, value }) => {
          if (fits(name) && !found.includes(value)) found.push(value);
        });
      }
    });
    return found;
  }
}
