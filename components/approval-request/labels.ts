import type { CallLabels } from "../shared/action-props";
import type { Message } from "../shared/messages";

/** All of the component's own text, screen-reader text included. */
export interface ApprovalRequestLabels extends CallLabels {
  /** The status of a waiting preview. */
  previewWaiting: Message;
  /** The status of a waiting confirmation. */
  confirmWaiting: Message;
  /** The status of a waiting step-up. */
  stepUpWaiting: Message;
  /** The status of a request that waits to be sent for review. */
  reviewWaiting: Message;
  /** The status during a step-up. */
  stepUpVerifying: Message;
  /** The status during a review. */
  reviewVerifying: Message;
  /** The status while the call runs. */
  working: Message;
  /** The status after a yes. */
  approved: Message;
  /** The status of a preview that ran with no answer. */
  wentAhead: Message;
  /** The status after a no. */
  declined: Message;
  /** The status once the request or its approval has run out. */
  expired: Message;
  /** The status once the approval is taken back. */
  revoked: Message;
  /** The status when the call did not succeed. */
  failed: Message;
  /** Announced on arrival and at each change. Takes `{status}` and `{action}`. */
  announcement: Message;
  /** Heads the notice of a yes. Takes `{name}`. */
  approvedBy: Message;
  /** Heads the notice of a no, or of a call that was stopped before it ran. */
  declinedTitle: Message;
  /** Heads the notice of a request that lapsed. */
  unansweredTitle: Message;
  /** The text of both. */
  askAgain: Message;
  /** Heads the notice of an approval that lapsed. */
  ranOutTitle: Message;
  /** Heads the notice of a revoked approval. */
  revokedTitle: Message;
  /** The text of both. */
  endedText: Message;
  /** Heads the notice of a failed call. */
  failedTitle: Message;
  /** Its text, after the failure's message. */
  failedText: Message;
  /** Heads the notice of a failed step-up. */
  stepUpFailed: Message;
  /** Heads the notice of a failed review. */
  reviewFailed: Message;
  /** The text of both, after the failure's message. */
  retryText: Message;
  /** The heading over the preview. */
  previewTitle: Message;
  /** Names a sum of money. */
  amount: Message;
  /** Names who would hear of it. Takes `{count}`. */
  recipients: Message;
  /** Names the text that would be sent. */
  message: Message;
  /** Names a record that has no listed changes. */
  record: Message;
  /** Read out between a field's old and new value. */
  changedTo: Message;
  /** Follows a value that would be added. */
  added: Message;
  /** Follows a value that would be removed. */
  removed: Message;
  /** The heading over the reason. */
  reasonTitle: Message;
  /** The same, for a preview. */
  previewReasonTitle: Message;
  /** Stands for a reason with no text. */
  noReason: Message;
  /** The heading over the risks. */
  riskTitle: Message;
  /** The money risk. */
  moneyRisk: Message;
  /** The external risk. */
  externalRisk: Message;
  /** The social risk. */
  socialRisk: Message;
  /** The sensitive risk. */
  sensitiveRisk: Message;
  /** Stands for an empty list of risks. */
  noRisk: Message;
  /** Heads a reversible call. */
  reversibleTitle: Message;
  /** The line under that. */
  reversibleText: Message;
  /** Heads a call that is known to be final. */
  irreversibleTitle: Message;
  /** The line under that. */
  irreversibleText: Message;
  /** The heading over the scopes. */
  scopeTitle: Message;
  /** The same, after a yes. */
  givenScopeTitle: Message;
  /** The narrowest scope. */
  actionScope: Message;
  /** The line under it. */
  actionScopeNote: Message;
  /** The wider scope. Takes `{purpose}`. */
  purposeScope: Message;
  /** The line under it. Takes `{time}`. */
  purposeScopeNote: Message;
  /** How long an approval of one action can be revoked. */
  revokeAction: Message;
  /** The same, for a purpose. */
  revokePurpose: Message;
  /** Where to revoke. Takes `{place}`, the request's `revokeAt`. */
  revokeAt: Message;
  /** Stands for that when there is only `onRevoke`. */
  revokeHere: Message;
  /** The primary action of a preview. */
  previewApprove: Message;
  /** The primary action of a confirmation. */
  confirmApprove: Message;
  /** The primary action of a step-up. */
  stepUpApprove: Message;
  /** The primary action of a review. */
  reviewApprove: Message;
  /** The button that says no. */
  decline: Message;
  /** The button that takes a yes back. */
  revoke: Message;
  /** Stands beside the buttons while waiting. */
  waitingNote: Message;
  /** The same, for a step-up. */
  stepUpNote: Message;
  /** The same, for a review. */
  reviewNote: Message;
  /** Why the primary action is held during a step-up. */
  stepUpVerifyingNote: Message;
  /** Why it is held during a review. */
  reviewVerifyingNote: Message;
  /** Why it is held while the call runs. */
  workingNote: Message;
  /** Stands beside Revoke. */
  revokeNote: Message;
  /** When an unanswered request lapses. Takes `{time}`. */
  lapses: Message;
  /** The title of a request that can't be read. */
  errorTitle: Message;
  /** Its notice. */
  errorText: Message;
  /** Says who said no. Takes `{name}`. */
  declinedBy: Message;
  /** The text under that. */
  declinedText: Message;
  /** Opens the rest of the compact form. */
  details: Message;
  /** What Revoke shows in that form. Its accessible name is `revoke`, so use words of that. */
  revokeBrief: Message;
  /** The heading, in those details, over who asks and until when. */
  requestTitle: Message;
  /** Names who asks. */
  askedBy: Message;
}

export const approvalRequestLabels: ApprovalRequestLabels = {
  onBehalfOf: "{actor}, for {name}",
  unnamed: "Not named",
  resource: "Acts on",
  purpose: "Purpose",
  tool: "Tool",
  input: "Input",
  exactCall: "Exact call",
  withheld: "Secret, not shown",
  previewWaiting: "Check before it runs",
  confirmWaiting: "Needs your approval",
  stepUpWaiting: "Needs your approval and identity",
  reviewWaiting: "Needs your approval and a review",
  stepUpVerifying: "Checking it's you",
  reviewVerifying: "With a reviewer",
  working: "Running",
  approved: "Approved",
  wentAhead: "Went ahead",
  declined: "Declined",
  expired: "Expired",
  revoked: "Revoked",
  failed: "Failed",
  announcement: "{status}: {action}",
  approvedBy: "Approved by {name}",
  declinedTitle: "The agent did not do this",
  unansweredTitle: "Nobody answered in time, so the agent stopped",
  askAgain: "To go ahead, it has to ask again.",
  ranOutTitle: "The approval has run out",
  revokedTitle: "The approval was taken back",
  endedText: "Nothing more runs under it. What already ran is not undone.",
  failedTitle: "The action did not succeed",
  failedText: "Check what changed before you try again.",
  stepUpFailed: "We could not check that it's you",
  reviewFailed: "The review did not pass",
  retryText: "Nothing has run. You can try again or decline.",
  previewTitle: "What it affects",
  amount: "Amount",
  recipients: { one: "Recipient", other: "{count} recipients" },
  message: "Message",
  record: "Record",
  changedTo: "changes to",
  added: "New",
  removed: "Removed",
  reasonTitle: "Why it asks",
  previewReasonTitle: "Why you see this",
  noReason: "No reason was given.",
  riskTitle: "What is at stake",
  moneyRisk: "It moves money.",
  externalRisk: "Its effect leaves this product.",
  socialRisk: "It speaks for someone or affects other people.",
  sensitiveRisk: "It touches private data.",
  noRisk: "No particular risk is listed.",
  reversibleTitle: "Can be undone",
  reversibleText: "It can be reversed after it runs.",
  irreversibleTitle: "Can't be undone",
  irreversibleText: "Once it runs, it is final.",
  scopeTitle: "What your approval covers",
  givenScopeTitle: "What was approved",
  actionScope: "This action only",
  actionScopeNote: "Once, exactly as shown. It asks again next time.",
  purposeScope: "Actions like this for “{purpose}”",
  purposeScopeNote: "Without asking again, until {time}",
  revokeAction: "You can revoke it until the action starts.",
  revokePurpose: "You can revoke it at any time.",
  revokeAt: "Go to {place}.",
  revokeHere: "Revoke appears here once you approve.",
  previewApprove: "Go ahead",
  confirmApprove: "Approve",
  stepUpApprove: "Verify and approve",
  reviewApprove: "Send for review",
  decline: "Decline",
  revoke: "Revoke approval",
  waitingNote: "Nothing runs until you answer.",
  stepUpNote: "You will be asked to prove that it's you.",
  reviewNote: "It runs only if a reviewer agrees too.",
  stepUpVerifyingNote: "Finish the identity check. Nothing has run yet.",
  reviewVerifyingNote: "Waiting for the reviewer. Nothing has run yet.",
  workingNote: "The agent is doing this now.",
  revokeNote: "Revoking does not undo what already ran.",
  lapses: "Expires {time}",
  errorTitle: "Approval request",
  errorText: "This request can't be shown, so it can't be approved here.",
  declinedBy: "Declined by {name}",
  declinedText: "The agent did not do this. To go ahead, it has to ask again.",
  details: "Details",
  revokeBrief: "Revoke",
  requestTitle: "This request",
  askedBy: "Asked by",
};
