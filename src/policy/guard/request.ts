import type {
  ApprovalRequestData,
  ApprovalScope,
  RiskFactor,
} from "../../../components/approval-request/data.ts";
import type { ApprovalControl, Reason } from "../../../components/shared/action.ts";
import { digestOf } from "../core/digest.ts";
import type { Risk } from "../core/format/types.ts";
import type { DecidingRule, Decision } from "../core/model.ts";
import { randomId } from "./id.ts";
import type { Settings } from "./settings.ts";
import type { ApprovalKeys, TrackedRequest } from "./tracked-requests.ts";
import type { DescribedCall } from "./described-call.ts";

const FACTORS = [
  ["money", "money"],
  ["externalImpact", "external"],
  ["socialImpact", "social"],
  ["sensitivity", "sensitive"],
] as const;

export function referenceTo({ name, origin }: DecidingRule): NonNullable<Reason["rule"]> {
  return { id: name, file: origin?.file, line: origin?.line };
}

export function reasonOf({ reason, rule }: Decision): Reason {
  return { code: "policy", text: reason, rule: rule && referenceTo(rule) };
}

/** An approval serves one caller, one tool and one ruling. For an action, one input too. */
export function keysOf({ call, summary }: DescribedCall, decision: Decision): ApprovalKeys {
  const caller = [summary.actor.id, call.onBehalfOf, call.purpose, call.scope];
  const ruling = [decision.control, decision.rule?.name, decision.reason, decision.approval];
  const purpose = digestOf([summary.capability, caller, ruling]);
  return { purpose, action: digestOf([purpose, call.input, call.resource, call.data]) };
}

export function trackRequest(
  settings: Settings,
  described: DescribedCall,
  decision: Decision,
  receiptId: string,
): TrackedRequest {
  const now = settings.now().getTime();
  const terms = decision.approval ?? {};
  const deadline = terms.expires === undefined ? Infinity : Date.parse(terms.expires);
  const after = (ms: number): string => new Date(Math.min(now + ms, deadline)).toISOString();

  const purpose = described.summary.purpose ?? terms.purpose;
  const scopes: ApprovalScope[] = [{ kind: "action" }];
  if (terms.scope === "this_capability" && purpose && purpose === (terms.purpose ?? purpose)) {
    scopes.push({ kind: "purpose", purpose, until: after(settings.purposeLifetimeMs) });
  }

  const request: ApprovalRequestData = {
    id: randomId(),
    status: "waiting",
    ...described.summary,
    purpose,
    control: controlOf(described, decision),
    reason: reasonOf(decision),
    preview: described.preview,
    risks: risksOf(decision.risk),
    reversible: described.reversible,
    scopes,
    revokeAt: settings.revokeAt,
    requestedAt: new Date(now).toISOString(),
    expiresAt: after(settings.requestLifetimeMs),
  };
  return { request, keys: keysOf(described, decision), deadline: terms.expires, receiptId };
}

function controlOf({ details }: DescribedCall, { control }: Decision): ApprovalControl {
  if (control === "step-up") return details.review ? "review" : "step-up";
  return control === "preview" ? "preview" : "confirm";
}

function risksOf(risk: Risk | undefined): RiskFactor[] {
  if (typeof risk !== "object") return [];
  return FACTORS.filter(([factor]) => (risk[factor] ?? "low") !== "low").map(([, name]) => name);
}
