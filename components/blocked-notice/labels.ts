import type { Message } from "../shared/messages";

/** All of the component's own text, including text for screen readers. */
export interface BlockedNoticeLabels {
  /** The status of a stopped call. */
  blocked: Message;
  /** The status of an advisory call, which ran and is only reported. */
  advisory: Message;
  /** Announced on arrival. Takes `{status}` and `{action}`. */
  announcement: Message;
  /** The outcome of a stopped call. */
  blockedNote: Message;
  /** The outcome of an advisory call. */
  advisoryNote: Message;
  /** The heading over the rule or skill. */
  blockedReasonTitle: Message;
  /** The heading over the rule or skill, for an advisory call. */
  advisoryReasonTitle: Message;
  /** Names the active skill. Takes `{name}`. */
  skill: Message;
  /** Shown when a `policy` reason has no text. */
  policyReason: Message;
  /** Shown when a `skill` reason has no text. */
  skillReason: Message;
  /** Shown when a `no-skill` reason has no text. */
  noSkillReason: Message;
  /** Shown when the reason has no text, and an approval is missing, declined, expired or revoked. */
  approvalReason: Message;
  /** Shown when any other reason has no text. */
  otherReason: Message;
  /** The heading over the alternatives. */
  allowedTitle: Message;
  /** Shown when there are no alternatives. */
  noneAllowed: Message;
  /** Tags an alternative that runs on its own. */
  auto: Message;
  /** Tags an alternative that asks first. */
  ask: Message;
  /** The heading over the change. */
  changeTitle: Message;
  /** Introduces the entries to add to the skill. */
  addToSkill: Message;
  /** The change when no skill is active. */
  nameSkill: Message;
  /** Suggests a higher limit. Takes `{field}`, `{from}` and `{to}`. */
  raiseLimit: Message;
  /** Suggests a lower limit. Takes `{field}`, `{from}` and `{to}`. */
  lowerLimit: Message;
  /** Suggests an exception to the rule that forbids the call. */
  addException: Message;
  /** Introduces the tool that needs a rule. */
  addRule: Message;
  /** Introduces the grants that are missing. */
  grant: Message;
  /** The change for an unapproved call. */
  approve: Message;
  /** Shown when there is no change to suggest. */
  noChange: Message;
  /** The title of a notice that can't be read. */
  errorTitle: Message;
  /** The text of a notice that can't be read. */
  errorText: Message;
  /** What remains of a total. Takes `{remaining}` and `{max}`. */
  allowanceLeft: Message;
  /** When the total resets. Takes `{time}`. */
  allowanceResets: Message;
  /** The only alternative, in the compact form. Takes `{action}`. */
  instead: Message;
  /** The button that expands the compact form. */
  details: Message;
}

export const blockedNoticeLabels: BlockedNoticeLabels = {
  blocked: "Blocked",
  advisory: "Not blocked, only reported",
  announcement: "{status}: {action}",
  blockedNote: "The agent tried to do this, and it did not run.",
  advisoryNote: "It went ahead. If blocking were turned on, it would have been stopped.",
  blockedReasonTitle: "What stopped it",
  advisoryReasonTitle: "What would stop it",
  skill: "Skill: {name}",
  policyReason: "The agent's policy does not allow it.",
  skillReason: "It is not on the skill's list of tools.",
  noSkillReason: "No skill is active, and one is required.",
  approvalReason: "It does not have a person's approval.",
  otherReason: "No reason was given.",
  allowedTitle: "Allowed instead",
  noneAllowed: "No alternative is listed.",
  auto: "Does on its own",
  ask: "Asks you first",
  changeTitle: "Smallest change to allow it",
  addToSkill: "Add this to the skill's allowed tools:",
  nameSkill: "Set which skill is active, so that calls can be checked against its tools.",
  raiseLimit: "Raise the limit on “{field}” from {from} to {to}.",
  lowerLimit: "Lower the limit on “{field}” from {from} to {to}.",
  addException: "Add an exception for this one call, and keep the rule.",
  addRule: "Add a rule that lets this tool ask first:",
  grant: "Give the agent this access:",
  approve: "Have a person approve it.",
  noChange: "There is no change to suggest.",
  errorTitle: "Reported action",
  errorText: "The details can't be shown.",
  allowanceLeft: "{remaining} of {max} left",
  allowanceResets: "Resets {time}",
  instead: "Allowed: {action}",
  details: "Details",
};
