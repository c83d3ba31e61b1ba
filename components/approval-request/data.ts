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
  /** The people who would be contacted. */
  recipients?: readonly { name: string; address?: string }[];
  /** `amount` is in whole units (180.5 is $180.50), and `currency` is an ISO 4217 code. */
  money?: { amount: number; currency: string };
  /** The text that would be sent or published. */
  message?: string;
}

/** What an approval covers. */
export type ApprovalScope =
  /** This call, with exactly this input, once. */
  | { kind: "action" }
  /** Calls of this tool under the same rule and for this purpose, until an ISO time. */
  | { kind: "purpose"; purpose: string; until: string };

/** A person's approval of a request. */
export interface Approval {
  /** The id of the request that it answers. `guard.revoke` takes it. */
  id: string;
  /** What the approval covers. */
  scope: ApprovalScope;
  /** What the person did to give it. */
  control: ApprovalControl;
  /** Who approved. */
  by: Party;
  /** When it was given, as an ISO time. */
  at: string;
  /** When it expires, as an ISO time. */
  expiresAt: string;
}

/** The state of a request. */
export type ApprovalStatus =
  /** The request is waiting for a person's answer. */
  | "waiting"
  /** The person approved, and the identity check or review is in progress. */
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
  /** The request's id, which `guard.approve`, `guard.decline` and `guard.revoke` take. */
  id: string;
  /** The state of the request. */
  status: ApprovalStatus;
  /** What the person must do to approve. It sets the primary action's label. */
  control: ApprovalControl;
  /** Why the agent asks. */
  reason: Reason;
  /** What would be affected. Without it, the fields of `input` are shown. */
  preview?: ActionPreview;
  /**
   * Titles for the fields of `input`, by path, from the tool's schema. A path has dots and no list
   * positions: `{ "attendees.email": "Guest" }`. A field with no title gets its name as words.
   */
  inputTitles?: Readonly<Record<string, string>>;
  /** What is at stake. Empty when the policy names no factor above low. */
  risks: readonly RiskFactor[];
  /**
   * Whether the call could be undone afterwards. If that is not known, leave it out, and nothing is
   * shown about it.
   */
  reversible?: boolean;
  /**
   * The scopes that the person can choose from, narrowest first. The first is always this action.
   */
  scopes: readonly ApprovalScope[];
  /** Where in the product an approval can be revoked later: "Settings, under Approvals". */
  revokeAt?: string;
  /** When the agent asked, as an ISO time. */
  requestedAt: string;
  /** When the request expires if nobody answers, as an ISO time. */
  expiresAt: string;
  /** The approval, once it is given. */
  approval?: Approval;
  /** Who declined. */
  declinedBy?: Party;
  /** The note that the person wrote when they declined. */
  declineNote?: string;
  /** Whether the approval can still be revoked. One that has been used up can't be. */
  revocable?: boolean;
  /**
   * What went wrong. After a failed `verification` the request is waiting again, so that the person
   * can retry. Otherwise its status is failed: at stage `start` the call was cancelled or refused
   * before it ran, and at stage `action` it ran and failed.
   */
  failure?: { stage: "verification" | "start" | "action"; message?: string };
}
