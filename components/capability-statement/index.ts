export { CapabilityStatement } from "./capability-statement";
export type { TierLabel } from "../shared/tier";
export { capabilityStatementLabels, type CapabilityStatementLabels } from "./labels";
export type { CapabilityStatementProps } from "./props";
export type {
  Capability,
  Sample,
  SampleStep,
  StatementChanges,
  StatementSource,
  StatementStatus,
  UnappliedChoice,
} from "./types";
