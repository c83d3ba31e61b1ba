import type { ActionPreview } from "../../../components/approval-request/data.ts";
import type { ActionSummary, Party } from "../../../components/shared/action.ts";
import { principalOf } from "../core/engine/capability.ts";
import type { Agent, Call } from "../core/model.ts";
import { profileOf } from "../statement/profile.ts";
import { atOnce } from "./at-once.ts";
import { copyInput } from "./input.ts";
import { redact, type Redaction } from "./secrets.ts";
import type { Settings } from "./settings.ts";
import type { GuardedCall, ToolDetails } from "./types.ts";

/** A call, fixed and put in words. None of this changes while the call waits. */
export interface DescribedCall {
  /** As `decide` takes it, but for the time. */
  call: Omit<Call, "now"> & { tool: string };
  /** False for a hidden tool too, which must look like one that does not exist. */
  isKnown: boolean;
  summary: ActionSummary;
  preview?: ActionPreview;
  details: ToolDetails;
  /** Absent when nothing says, and for a tool that changes nothing. */
  reversible?: boolean;
  mask: Redaction["mask"];
}

/** All that can safely be said of a call before its secrets are known. */
export function outline(settings: Settings, call: GuardedCall, agent?: Agent): ActionSummary {
  const party = (id: string): Party => ({ id, name: settings.nameOf(id) });
  return {
    actor: party(principalOf(agent, call)),
    onBehalfOf: call.onBehalfOf === undefined ? undefined : [party(call.onBehalfOf)],
    capability: String(call.tool),
    text: String(call.tool),
    purpose: call.purpose,
  };
}

export function describeCall(
  settings: Settings,
  agent: Agent,
  guarded: GuardedCall,
): DescribedCall {
  const { tool, input, principal, onBehalfOf, purpose, scope, grants, delegations } = guarded;
  if (typeof tool !== "string" || tool === "") throw new TypeError("The call names no tool.");
  const caller = { principal, onBehalfOf, purpose, scope, grants, delegations };
  const profile = profileOf(agent, tool, { ...caller, now: settings.now() });
  const schemas = [...profile.tools, guarded].map(({ inputSchema }) => inputSchema);
  const { mask, ...shown } = redact(input, profile.secret, schemas);
  const summary = { ...outline(settings, guarded, agent), ...shown };

  const exists =
    profile.tools.length > 0 ||
    agent.host ||
    agent.hasUnlistedTools ||
    profile.disposition === "control_plane_owned";
  if (!exists || profile.visibility === "hidden") {
    const call = { ...caller, tool, input };
    return { call, isKnown: false, summary, details: {}, mask };
  }

  const details = settings.detailsOf(profile.name);
  // An alias may take its input in another shape, and so have its own readers of it.
  const asCalled = settings.detailsOf(tool);
  const uses = (asCalled.uses ? asCalled : details).uses?.(copyInput(input));
  const described = (asCalled.describe ? asCalled : details).describe?.(copyInput(input));
  const { operation, resource, data } = atOnce(uses, "`uses`") ?? {};
  const { preview, ...words } = atOnce(described, "`describe`") ?? {};
  return {
    call: { ...caller, tool, input, operation, resource, data },
    isKnown: true,
    summary: {
      ...summary,
      capability: profile.name,
      text: mask(words.text) ?? profile.text,
      resource: mask(words.resource ?? resource),
    },
    preview: structuredClone(preview),
    details,
    reversible: reversibilityOf(details, profile.reversible),
    mask,
  };
}

function reversibilityOf(details: ToolDetails, declared?: boolean): boolean | undefined {
  if (details.undo) return declared ?? true;
  return details.readOnly ? undefined : declared;
}
