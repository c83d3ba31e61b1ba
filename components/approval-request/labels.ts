import type { CallLabels } from "../shared/action-props";
import type { Message } from "../shared/messages";

/** All of the component's own text, including text for screen readers. */
export interface ApprovalRequestLabels extends CallLabels {
  /** The status while a preview waits for an answer. */
  previewWaiting: Message;
  /** The status while a confirmation waits for an answer. */
  confirmWaiting: Message;
  /** The status while a step-up (an approval with an identity check) waits for an answer. */
  stepUpWaiting: Message;
  /** The status of a request that waits to be sent for review. */
  reviewWaiting: Message;
  /** The status during the identity check. */
  stepUpVerifying: Message;
  /** The status during a review. */
  reviewVerifying: Message;
  /** The status while the call runs. */
  working: Message;
  /** The status after the person approves. */
  approved: Message;
  /** The status of a preview that ran without waiting for an answer. */
  wentAhead: Message;
  /** The status after the person declines. */
  declined: Message;
  /** The status after the request or its approval expires. */
  expired: Message;
  /** The status after the approval is revoked. */
  revoked: Message;
  /** The status when the call did not succeed. */
  failed: Message;
  /** Announced on arrival and at each change. Takes `{status}` and `{action}`. */
  announcement: Message;
  /** The notice's heading after an approval. Takes `{name}`. */
  approvedBy: Message;
  /** The notice's heading when the call was declined or stopped before it ran. */
  declinedTitle: Message;
  /** The notice's heading when the request expired without an answer. */
  unansweredTitle: Message;
  /** The notice's text when the call did not run. */
  askAgain: Message;
  /** The notice's heading when the approval expired. */
  ranOutTitle: Message;
  /** The notice's heading when the approval was revoked. */
  revokedTitle: Message;
  /** The notice's text when the approval expired or was revoked. */
  endedText: Message;
  /** The notice's heading when the call failed. */
  failedTitle: Message;
  /** The notice's text when the call failed. It follows the error message. */
  failedText: Message;
  /** The notice's heading when the identity check failed. */
  stepUpFailed: Message;
  /** The notice's heading when the review failed. */
  reviewFailed: Message;
  /** The notice's text when the identity check or review failed. It follows the error message. */
  retryText: Message;
  /** The heading over the preview. */
  previewTitle: Message;
  /** The label of an amount of money. */
  amount: Message;
  /** The label of the people who would be contacted. Takes `{count}`. */
  recipients: Message;
  /** The label of the text that would be sent. */
  message: Message;
  /** The label of a record that has no listed changes. */
  record: Message;
  /** Read out between a field's old and new value. */
  changedTo: Message;
  /** Follows a value that would be added. */
  added: Message;
  /** Follows a value that would be removed. */
  removed: Message;
  /** The heading over the reason. */
  reasonTitle: Message;
  /** The heading over the reason, for a preview. */
  previewReasonTitle: Message;
  /** Shown when the reason has no text. */
  noReason: Message;
  /** The heading over the risks. */
  riskTitle: Message;
  /** Describes the `money` risk. */
  moneyRisk: Message;
  /** Describes the `external` risk. */
  externalRisk: Message;
  /** Describes the `social` risk. */
  socialRisk: Message;
  /** Describes the `sensitive` risk. */
  sensitiveRisk: Message;
  /** Shown when no risk is listed. */
  noRisk: Message;
  /** The heading for a call that can be undone. */
  reversibleTitle: Message;
  /** The text for a call that can be undone. */
  reversibleText: Message;
  /** The heading for a call that can't be undone. */
  irreversibleTitle: Message;
  /** The text for a call that can't be undone. */
  irreversibleText: Message;
  /** The heading over the scopes. */
  scopeTitle: Message;
  /** The heading over the scope that was approved. */
  givenScopeTitle: Message;
  /** The scope that covers only this action. */
  actionScope: Message;
  /** Explains the scope that covers only this action. */
  actionScopeNote: Message;
  /** The scope that covers a purpose. Takes `{purpose}`. */
  purposeScope: Message;
  /** Says when the approval of a purpose ends. Takes `{time}`. */
  purposeScopeNote: Message;
  /** How long an approval of one action can be revoked. */
  revokeAction: Message;
  /** How long an approval of a purpose can be revoked. */
  revokePurpose: Message;
  /** Where to revoke. Takes `{place}`, the request's `revokeAt`. */
  revokeAt: Message;
  /** Where to revoke, when there is `onRevoke` but no `revokeAt`. */
  revokeHere: Message;
  /** The primary action of a preview. */
  previewApprove: Message;
  /** The primary action of a confirmation. */
  confirmApprove: Message;
  /** The primary action of a step-up. */
  stepUpApprove: Message;
  /** The primary action of a review. */
  reviewApprove: Message;
  /** The Decline button. */
  decline: Message;
  /** The button that revokes an approval. */
  revoke: Message;
  /** Shown next to the buttons while the request is waiting. */
  waitingNote: Message;
  /** Shown next to the buttons while a step-up is waiting. */
  stepUpNote: Message;
  /** Shown next to the buttons while a review is waiting to be sent. */
  reviewNote: Message;
  /** Why the primary action is disabled during the identity check. */
  stepUpVerifyingNote: Message;
  /** Why the primary action is disabled during a review. */
  reviewVerifyingNote: Message;
  /** Why the primary action is disabled while the call runs. */
  workingNote: Message;
  /** Shown next to Revoke. */
  revokeNote: Message;
  /** When an unanswered request expires. Takes `{time}`. */
  lapses: Message;
  /** The title of a request that can't be read. */
  errorTitle: Message;
  /** The notice for a request that can't be read. */
  errorText: Message;
  /** The notice's heading when it is known who declined. Takes `{name}`. */
  declinedBy: Message;
  /** The notice's text when it is known who declined. */
  declinedText: Message;
  /** The button that expands the compact form. */
  details: Message;
  /** The visible label of Revoke in the compact form. Use words from `revoke`, its accessible name. */
  revokeBrief: Message;
  /** The heading, in the compact form's details, over who asks and when the request expires. */
  requestTitle: Message;
  /** The label of the agent that asks. */
  askedBy: Message;
  /** An input whose value is true. */
  yes: Message;
  /** An input whose value is false. */
  no: Message;
  /** An input that is null or empty. */
  noValue: Message;
  /** The button that opens the field for a note, with `allowDeclineNote`. */
  addNote: Message;
  /** The label of that field. */
  noteLabel: Message;
  /** The hint under that label. Takes `{count}`, the most characters allowed. */
  noteHint: Message;
  /** The status while `delivery` is "sending". */
  sending: Message;
  /** Why the buttons are disabled while the answer is being sent. */
  sendingNote: Message;
  /** The status while `delivery` is "queued". */
  queued: Message;
  /** Why the buttons are disabled while the answer is queued. */
  queuedNote: Message;
  /** The heading of the notice when `delivery` is "failed". It is also announced. */
  undeliveredTitle: Message;
  /** The text of that notice. */
  undeliveredText: Message;
  /** Shown next to the buttons with that notice. */
  undeliveredNote: Message;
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
  declineNote: "Note to the agent",
  previewWaiting: "Check before it runs",
  confirmWaiting: "Needs your approval",
  stepUpWaiting: "Needs your approval and identity",
  reviewWaiting: "Needs your approval and a review",
  stepUpVerifying: "Checking it's you",
  reviewVerifying: "Waiting for a reviewer",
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
  askAgain: "It must ask again before it can go ahead.",
  ranOutTitle: "The approval has expired",
  revokedTitle: "The approval was taken back",
  endedText: "The agent can't use this approval again. What already ran is not undone.",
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
  externalRisk: "It has effects outside this product.",
  socialRisk: "It acts in someone's name or affects other people.",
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
  revokeHere: "A Revoke button appears here after you approve.",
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
  declinedText: "The agent did not do this. It must ask again before it can go ahead.",
  details: "Details",
  revokeBrief: "Revoke",
  requestTitle: "This request",
  askedBy: "Asked by",
  yes: "Yes",
  no: "No",
  noValue: "None",
  addNote: "Add a note",
  noteLabel: "Tell the agent why you decline",
  noteHint: "Sent only if you decline. Up to {count} characters.",
  sending: "Sending your answer",
  sendingNote: "Waiting for confirmation that your answer arrived.",
  queued: "Answered, not sent yet",
  queuedNote: "Your answer is sent once you have answered the other requests.",
  undeliveredTitle: "We could not confirm your answer",
  undeliveredText: "Answer again. The action will not run twice.",
  undeliveredNote: "Your first answer may have arrived.",
};
