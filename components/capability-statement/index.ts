export { CapabilityStatement } from "./capability-statement";
export { capabilityStatementLabels, type CapabilityStatementLabels } from "./labels";
export type { CapabilityStatementProps } from "./props";
export type {
  Capability,
  Sample,
  SampleStep,
  StatementChanges,
  StatementSource,
  StatementStatus,
  TierLabel,
  UnappliedChoice,
} from "./types";
