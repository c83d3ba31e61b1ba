import type { ActionSummary, ApprovalControl, Party, Reason } from "../shared/action";

/** What is at stake in a call, besides whether it can be undone. */
export type RiskFactor =
  /** It touches private or confidential data. */
  | "sensitive"
  /** Its effect leaves the product. */
  | "external"
  /** It moves or commits money. */
  | "money"
  /** It speaks for someone, or affects other people. */
  | "social";

/** A record that a call would create, change or delete. */
export interface PreviewRecord {
  /** "Order 1042". */
  name: string;
  /** The fields that would differ. A new value has no `from`, and a removed one no `to`. */
  changes?: readonly { field: string; from?: string; to?: string }[];
}

/** What a call would affect. */
export interface ActionPreview {
  /** The records that would be created, changed or deleted. */
  records?: readonly PreviewRecord[];
  /** Who would hear of it. */
  recipients?: readonly { name: string; address?: string }[];
  /** `amount` is in whole units (180.5 is $180.50), and `currency` is an ISO 4217 code. */
  money?: { amount: number; currency: string };
  /** The text that would be sent or published. */
  message?: string;
}

/** How far an approval reaches. */
export type ApprovalScope =
  /** This call, with exactly this input, once. */
  | { kind: "action" }
  /** Calls of this tool under the same rule and for this purpose, until an ISO time. */
  | { kind: "purpose"; purpose: string; until: string };

/** A person's yes. */
export interface Approval {
  /** The id of the request that it answers. `guard.revoke` takes it. */
  id: string;
  /** How far it reaches. */
  scope: ApprovalScope;
  /** What the person did to give it. */
  control: ApprovalControl;
  /** Who said yes. */
  by: Party;
  /** When it was given, as an ISO time. */
  at: string;
  /** When it runs out, as an ISO time. */
  expiresAt: string;
}

/** Where a request stands. */
export type ApprovalStatus =
  /** For a person's answer. */
  | "waiting"
  /** The person said yes, and the step-up or review is under way. */
  | "verifying"
  /** The approved call is running. */
  | "working"
  | "approved"
  | "declined"
  | "expired"
  | "revoked"
  /** The approved call did not succeed. */
  | "failed";

/** A call that needs a person's answer, as the guard reports it at each change. */
export interface ApprovalRequestData extends ActionSummary {
  /** `guard.approve`, `guard.decline` and `guard.revoke` take it. */
  id: string;
  /** Where the request stands. */
  status: ApprovalStatus;
  /** Which form to show. */
  control: ApprovalControl;
  /** Why the agent asks. */
  reason: Reason;
  /** What would be affected. Without it, `input` is all there is to show. */
  preview?: ActionPreview;
  /**
   * Titles for the fields of `input`, by path, from the tool's schema. A path has dots and no list
   * positions: `{ "attendees.email": "Guest" }`. A field with no title gets its name as words.
   */
  inputTitles?: Readonly<Record<string, string>>;
  /** What is at stake. Empty when the policy names no factor above low. */
  risks: readonly RiskFactor[];
  /** Whether the call could be undone afterwards. Absent when that is not known: nothing is said. */
  reversible?: boolean;
  /** The scopes on offer, narrowest first. The first is always this action. */
  scopes: readonly ApprovalScope[];
  /** Where in the product an approval can be revoked later: "Settings, under Approvals". */
  revokeAt?: string;
  /** When the agent asked, as an ISO time. */
  requestedAt: string;
  /** When the request lapses if nobody answers, as an ISO time. */
  expiresAt: string;
  /** The yes, once given. */
  approval?: Approval;
  /** Who said no. */
  declinedBy?: Party;
  /** The note that the person wrote when they declined. */
  declineNote?: string;
  /** Whether `guard.revoke` would still take anything back. A spent approval is not revocable. */
  revocable?: boolean;
  /**
   * What went wrong. After a failed `verification` the request is waiting again, so that the person
   * can retry. Its status is failed after an `action` that went wrong, and after a `start`, where the
   * call was cancelled or refused before it ran.
   */
  failure?: { stage: "verification" | "start" | "action"; message?: string };
}
