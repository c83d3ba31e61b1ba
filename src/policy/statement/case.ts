import type { Clause } from "../core/engine/clause.ts";

/** Some of a capability's calls, and the clause that decides them. */
export interface Case {
  clause: Clause;
  /** Which calls, in words. Empty for all of them. */
  limits: readonly string[];
}
