import type { SourceFile } from "./core/document.ts";
import type { Agent } from "./core/model.ts";
import { readAgentFiles, type ReadAgentOptions } from "./readers/read-agent.ts";

export { defineAgent } from "./core/agent.ts";
export { decide } from "./statement/decide.ts";
export { definePolicy } from "./core/format/read.ts";
export { InputError } from "./core/input-error.ts";
export { guardChat } from "./guard/adapters/ai-chat.ts";
export { patternsOf } from "./guard/adapters/ai-patterns.ts";
export { guardAiTools } from "./guard/adapters/ai-sdk.ts";
export { readChatCalls } from "./guard/adapters/chat-calls.ts";
export { watchChatCalls } from "./guard/adapters/chat-watch.ts";
export { guardFunctions } from "./guard/adapters/functions.ts";
export { guardMcpClient } from "./guard/adapters/mcp.ts";
export { BlockedError, NotAllowedError } from "./guard/errors.ts";
export { createGuard } from "./guard/guard.ts";
export { project } from "./guard/project.ts";
export { createMemoryStore } from "./guard/memory-store.ts";
export { fromAiSdk } from "./readers/tools/ai-sdk.ts";
export { watchMcpTools } from "./readers/tools/mcp.ts";
export { fromMcpClient, fromToolList } from "./readers/tools/tool-list.ts";
export { applySettings } from "./settings/apply-settings.ts";
export { createSettingsClient } from "./settings/settings-client.ts";
export { buildStatement } from "./statement/build.ts";
export { describe } from "./statement/describe.ts";
export { fingerprint, isStale } from "./statement/fingerprint.ts";

export type {
  Receipt,
  ReceiptConfirmation,
  ReceiptStatus,
} from "../../components/action-receipt/data.ts";
export type {
  ActionPreview,
  Approval,
  ApprovalRequestData,
  ApprovalScope,
  ApprovalStatus,
  PreviewRecord,
  RiskFactor,
} from "../../components/approval-request/data.ts";
export type {
  AllowedAlternative,
  BlockedCall,
  NarrowestChange,
} from "../../components/blocked-notice/data.ts";
export type {
  Capability,
  Sample,
  SampleStep,
  StatementChanges,
  StatementSource,
  StatementStatus,
  UnappliedChoice,
} from "../../components/capability-statement/types.ts";
export type {
  ActionSummary,
  ApprovalControl,
  JsonValue,
  Party,
  Reason,
  ReasonCode,
  RuleReference,
} from "../../components/shared/action.ts";
export type { AgentParts } from "./core/agent.ts";
export type { SourceFile } from "./core/document.ts";
export type {
  ApprovalTerms,
  CapabilitySettings,
  Delegation,
  Disposition,
  Grant,
  Limit,
  OneOrMore,
  Operation,
  Policy,
  Risk,
  RiskFactors,
  RiskLevel,
  Rule,
  SampleAction,
  SampleRequest,
  Scalar,
  Total,
  Visibility,
} from "./core/format/types.ts";
export type {
  Action,
  Agent,
  Call,
  Cause,
  Choices,
  Context,
  Control,
  DecidingRule,
  Decision,
  Description,
  Host,
  Origin,
  Overlay,
  Row,
  Tier,
  Tool,
  Verdict,
} from "./core/model.ts";
export type { ChatOptions, GuardedChat } from "./guard/adapters/ai-chat.ts";
export type { ChatActions, PartPatterns } from "./guard/adapters/ai-patterns.ts";
export type { ChatMessage } from "./guard/adapters/chat-messages.ts";
export type { ChatMetadata, ShownCall } from "./guard/adapters/chat-metadata.ts";
export type { WatchedChat } from "./guard/adapters/chat-watch.ts";
export type { Guarded, ToolFunction } from "./guard/adapters/functions.ts";
export type { McpClient } from "./guard/adapters/mcp.ts";
export type { CallerSource } from "./guard/adapters/wrap-each.ts";
export type {
  Inspectable,
  Named,
  ProjectOptions,
  ProjectedCapability,
  Use,
} from "./guard/project.ts";
export type {
  GuardStore,
  ReceiptPage,
  ReceiptQuery,
  ReceiptStore,
  StoreEntry,
} from "./guard/store.ts";
export type {
  Answer,
  AnswerAttempt,
  Caller,
  Decline,
  Guard,
  GuardOptions,
  GuardedCall,
  ToolDetails,
} from "./guard/types.ts";
export type { ReadAgentOptions } from "./readers/read-agent.ts";
export type { AiSdkOptions } from "./readers/tools/ai-sdk.ts";
export type { McpToolNotifier, McpToolSource } from "./readers/tools/mcp.ts";
export type { Agreement } from "./statement/agreement.ts";
export type { SavedSettings, SettingsRequest, SettingsView } from "./settings/apply-settings.ts";
export type { SettingsClient, SettingsSnapshot } from "./settings/settings-client.ts";
export type { Statement, StatementOptions } from "./statement/build.ts";

/**
 * Recognises each file as a tool list, a policy or one of Claude Code's files, and combines them.
 * It rejects with an `InputError` that names the file, and the line where there is one.
 */
export function readAgent(
  files: readonly SourceFile[],
  options: ReadAgentOptions = {},
): Promise<Agent> {
  return readAgentFiles(
    files,
    options,
    async () => (await import("../claude-code/index.ts")).claudeCode,
  );
}
