import type { ContractRow } from "./format.ts";

export type Classification = Pick<ContractRow, "primaryDisposition" | "requiredGrants">;

/** The capabilities' rows, by every name or alias that refers to one. */
export type Catalog = ReadonlyMap<string, ContractRow>;

/** Rows, with what is wrong in their sources. */
export interface Findings {
  rows: ContractRow[];
  problems: string[];
}

/** The platform owns a task only if it owns every part. Any part's grant is the task's grant. */
export function classify(parts: readonly Classification[]): Classification {
  const usable = parts.filter((part) => part.primaryDisposition !== "control_plane_owned");
  if (usable.length === 0) return { primaryDisposition: "control_plane_owned", requiredGrants: [] };
  const requiredGrants = [...new Set(usable.flatMap((part) => part.requiredGrants))].sort();
  const isOptional = usable.some((part) => part.primaryDisposition === "optional_agent_tool");
  return {
    primaryDisposition: isOptional ? "optional_agent_tool" : "always_agent_tool",
    requiredGrants,
  };
}

/** `refunds` for `skill/references/refunds.md`. */
export function stemOf(file: string): string {
  return file.slice(file.lastIndexOf("/") + 1).replace(/\.\w+$/, "");
}
