export { CapabilityWorkbench } from "./capability-workbench";
export { capabilityWorkbenchLabels } from "./default-labels";
export {
  createDemoHost,
  type DemoHost,
  type DemoHostBehaviour,
  type DemoHostOptions,
} from "./host/demo-host";
export type { WorkbenchHost, WorkbenchListing } from "./host/host";
export { useCapabilityWorkbench, type WorkbenchOptions } from "./host/use-capability-workbench";
export type { CapabilityWorkbenchLabels } from "./labels";
export type { CapabilityWorkbenchProps } from "./props";
export type {
  Documents,
  McpServerDocument,
  SkillDocument,
  SubagentDocument,
  WorkbenchDocument,
  WorkbenchItem,
  WorkbenchKind,
  WorkbenchLevel,
  WorkbenchPaths,
  WorkbenchPlace,
  WorkbenchProject,
  WorkbenchRequest,
  WorkbenchRow,
  WorkbenchStatus,
  WorkbenchTarget,
} from "./types";
