import type { ApprovalScope } from "../../../components/approval-request/data.ts";
import { digestOf } from "../core/digest.ts";
import type { Decision } from "../core/model.ts";
import type { DescribedCall } from "./described-call.ts";

/** What an approval of each scope is bound to. Only a call with an equal key can use it. */
export type ApprovalKeys = Record<ApprovalScope["kind"], string>;

/** Both keys cover the caller, the tool and the decision. The action key also covers the input. */
export function keysOf(described: DescribedCall, decision: Decision): ApprovalKeys {
  const { call, summary, secretKey } = described;
  const caller = [summary.actor.id, call.onBehalfOf, call.purpose, call.scope];
  const terms = [decision.control, decision.rule?.name, decision.reason, decision.approval];
  const purpose = digestOf([summary.capability, caller, terms]);
  return { purpose, action: actionKey(purpose, described, secretKey) };
}

/** Whether a stored request was made for exactly this input. */
export function hasSameInput({ purpose, action }: ApprovalKeys, described: DescribedCall): boolean {
  // Requests that version 0.1.0 stored were made without the secret key.
  return [described.secretKey, undefined].some(
    (key) => actionKey(purpose, described, key) === action,
  );
}

/** Without `secretKey`, a reader of the store could find a PIN by trying each one against the digest. */
function actionKey(purposeKey: string, { call }: DescribedCall, secretKey?: string): string {
  const key = digestOf([purposeKey, call.input, call.resource, call.data]);
  return secretKey === undefined ? key : digestOf([secretKey, key]);
}
