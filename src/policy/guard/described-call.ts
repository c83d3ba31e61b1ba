import type { ActionPreview } from "../../../components/approval-request/data.ts";
import type { ActionSummary, Party } from "../../../components/shared/action.ts";
import { prepareContext, principalOf, resolveCapability } from "../core/engine/capability.ts";
import { toolLayers } from "../core/engine/layers.ts";
import { messageOf } from "../core/input-error.ts";
import type { Agent, Call, Context } from "../core/model.ts";
import { profileOf } from "../statement/profile.ts";
import { atOnce } from "./at-once.ts";
import { copyInput } from "./input.ts";
import { redact, type Redaction } from "./secrets.ts";
import type { Settings } from "./settings.ts";
import type { GuardedCall, ToolDetails } from "./types.ts";
import { isSoftware } from "./who-may-answer.ts";

/** A call with its description. None of this changes while the call waits. */
export interface DescribedCall {
  /** The call as `decide` takes it, without the time. */
  call: Omit<Call, "now"> & { tool: string };
  /** False for a hidden tool too, which must look like one that does not exist. */
  isKnown: boolean;
  summary: ActionSummary;
  preview?: ActionPreview;
  details: ToolDetails;
  /** Absent when it is not known, and for a read-only tool. */
  reversible?: boolean;
  /** The JSON Schemas of its input. */
  schemas: unknown[];
  mask: Redaction["mask"];
  undeclaredMask?: Redaction["undeclaredMask"];
  /** Present when the input has secrets. */
  secretKey?: string;
}

function partyOf({ nameOf }: Settings, id: string): Party {
  return { id, name: nameOf(id) };
}

/** All that can safely be said of a call before its secrets are known. */
export function outline(settings: Settings, call: GuardedCall, agent?: Agent): ActionSummary {
  return {
    actor: partyOf(settings, principalOf(agent, call)),
    onBehalfOf: call.onBehalfOf === undefined ? undefined : [partyOf(settings, call.onBehalfOf)],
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
  const { tool, input, principal, onBehalfOf, purpose, scope, grants, delegations, choices } =
    guarded;
  if (typeof tool !== "string" || tool === "") throw new TypeError("The call names no tool.");
  const caller = { principal, onBehalfOf, purpose, scope, grants, delegations, choices };
  const context = { ...caller, now: settings.now() };
  const profile = profileOf(agent, tool, context);
  const schemas = [...profile.tools, guarded].map(({ inputSchema }) => inputSchema);
  const { mask, undeclaredMask, ...shown } = redact(input, profile.secret, schemas);
  const summary = { ...outline(settings, guarded, agent), ...shown };
  const secretKey = shown.withheld.length > 0 ? settings.secretKey() : undefined;

  const exists =
    profile.tools.length > 0 ||
    agent.host ||
    agent.hasUnlistedTools ||
    profile.disposition === "control_plane_owned";
  if (!exists || profile.visibility === "hidden") {
    const call = { ...caller, tool, input };
    return { call, isKnown: false, summary, details: {}, schemas, mask, secretKey };
  }

  const details = settings.detailsOf(profile.name);
  // An alias may take its input in another shape, so it can have its own `uses` and `describe`.
  const asCalled = settings.detailsOf(tool);
  const [uses, described] = maskingErrors(
    mask,
    () =>
      [
        (asCalled.uses ? asCalled : details).uses?.(copyInput(input)),
        (asCalled.describe ? asCalled : details).describe?.(copyInput(input)),
      ] as const,
  );
  const { operation, resource, data } = atOnce(uses, "`uses`") ?? {};
  const { preview, ...words } = atOnce(described, "`describe`") ?? {};
  return {
    call: { ...caller, tool, input, operation, resource, data },
    isKnown: true,
    summary: {
      ...summary,
      onBehalfOf: withDelegators(settings, summary, agent, tool, context),
      capability: profile.name,
      text: mask(words.text) ?? profile.text,
      resource: mask(words.resource ?? resource),
    },
    preview: preview && maskedPreview(mask, preview),
    details,
    reversible: reversibilityOf(details, profile.reversible),
    schemas,
    mask,
    undeclaredMask,
    secretKey,
  };
}

/** An app's error may quote the input, and the guard stores and passes on its message. */
function maskingErrors<Result>(mask: Redaction["mask"], read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const message = mask(messageOf(error));
    throw message === messageOf(error) ? error : new Error(message);
  }
}

/** An amount stays a number, even when a secret such as a card's code happens to equal it. */
function maskedPreview(mask: Redaction["mask"], { money, ...texts }: ActionPreview): ActionPreview {
  return money ? { ...mask(texts), money: { ...money } } : mask(texts);
}

/** When the caller names no person, the call is still made for those who delegated the tool. */
function withDelegators(
  settings: Settings,
  { actor, onBehalfOf }: ActionSummary,
  agent: Agent,
  tool: string,
  context: Context,
): ActionSummary["onBehalfOf"] {
  const named = [actor, ...(onBehalfOf ?? [])].map(({ id }) => id);
  const hasDelegations = context.delegations ?? agent.policy?.delegations;
  if (!hasDelegations || !named.every(isSoftware)) return onBehalfOf;
  const layers = toolLayers(prepareContext(agent, context), resolveCapability(agent, tool));
  const chain = new Set([...named, ...layers.flatMap(({ principal }) => principal ?? [])]);
  return chain.size > 1 ? [...chain].slice(1).map((id) => partyOf(settings, id)) : undefined;
}

function reversibilityOf(details: ToolDetails, declared?: boolean): boolean | undefined {
  if (details.undo) return declared ?? true;
  return details.readOnly ? undefined : declared;
}
