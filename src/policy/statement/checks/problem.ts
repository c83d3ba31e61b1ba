import type { Path } from "../../core/document.ts";
import type { PreparedContext } from "../../core/engine/capability.ts";
import type { Policy } from "../../core/format/types.ts";
import type { Tool } from "../../core/model.ts";

/** A likely mistake in a policy. */
export interface Problem {
  path: Path;
  /** Continues from the path: "rules[0] matches no tool...". It ends with the remedy. */
  message: string;
  /** The mistake lets through a call, or a secret, that the policy plainly means to stop. */
  isUnsafe?: boolean;
}

/** The agent whose policy is being checked. */
export interface Checked extends PreparedContext {
  policy: Policy;
  toolsMatching(pattern: string): readonly Tool[];
  /** Tools that a host has rows for, although no list of them was given. */
  unlisted: ReadonlySet<string | undefined>;
}
