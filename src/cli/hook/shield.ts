// All that the hook needs once the shield may be on. It is built as a file of its own.
export { enforce } from "./enforce.ts";
export { warnOfProblem } from "./output.ts";
export { printStatus } from "./status.ts";
