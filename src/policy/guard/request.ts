import type {
  ApprovalRequestData,
  ApprovalScope,
  RiskFactor,
} from "../../../components/approval-request/data.ts";
import type { ApprovalControl, Reason } from "../../../components/shared/action.ts";
import type { Risk } from "../core/format/types.ts";
import type { DecidingRule, Decision } from "../core/model.ts";
import { keysOf } from "./approval-keys.ts";
import { titlesOf } from "./input-schema.ts";
import { randomId } from "./id.ts";
import type { Settings } from "./settings.ts";
import type { TrackedRequest } from "./tracked-request.ts";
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
    inputTitles: titlesOf(described.summary.input ?? {}, described.schemas),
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
