import type { Message } from "../shared/messages";

/** All of the component's own text, screen-reader text included. */
export interface BlockedNoticeLabels {
  /** The status of a stopped call. */
  blocked: Message;
  /** The status of an advisory call. */
  advisory: Message;
  /** Announced on arrival. Takes `{status}` and `{action}`. */
  announcement: Message;
  /** The outcome of a stopped call. */
  blockedNote: Message;
  /** The outcome of an advisory call. */
  advisoryNote: Message;
  /** The heading over the rule or skill. */
  blockedReasonTitle: Message;
  /** The same, for an advisory call. */
  advisoryReasonTitle: Message;
  /** Names the active skill. Takes `{name}`. */
  skill: Message;
  /** Stands for a `policy` reason with no text. */
  policyReason: Message;
  /** The same, for `skill`. */
  skillReason: Message;
  /** The same, for `no-skill`. */
  noSkillReason: Message;
  /** The same, for a missing, declined, expired or revoked approval. */
  approvalReason: Message;
  /** The same, for any other code. */
  otherReason: Message;
  /** The heading over the alternatives. */
  allowedTitle: Message;
  /** Stands for an empty list of them. */
  noneAllowed: Message;
  /** Tags an alternative that runs on its own. */
  auto: Message;
  /** Tags one that asks first. */
  ask: Message;
  /** The heading over the change. */
  changeTitle: Message;
  /** Leads the entries to add. */
  addToSkill: Message;
  /** The change when no skill is active. */
  nameSkill: Message;
  /** A bound that moves up. Takes `{field}`, `{from}` and `{to}`. */
  raiseLimit: Message;
  /** A bound that moves down. Takes the same. */
  lowerLimit: Message;
  /** The change for a rule that forbids it. */
  addException: Message;
  /** Leads the tool that has no rule. */
  addRule: Message;
  /** Leads the grants that are missing. */
  grant: Message;
  /** The change for an unapproved call. */
  approve: Message;
  /** Stands for an absent change. */
  noChange: Message;
  /** The title of a notice that can't be read. */
  errorTitle: Message;
  /** Its text. */
  errorText: Message;
  /** What remains of a total. Takes `{remaining}` and `{max}`. */
  allowanceLeft: Message;
  /** When it starts again. Takes `{time}`. */
  allowanceResets: Message;
  /** The one alternative, in the compact form. Takes `{action}`. */
  instead: Message;
  /** Opens the rest of the compact form. */
  details: Message;
}

export const blockedNoticeLabels: BlockedNoticeLabels = {
  blocked: "Blocked",
  advisory: "Not blocked, only reported",
  announcement: "{status}: {action}",
  blockedNote: "The agent tried to do this, and it did not run.",
  advisoryNote: "It went ahead. With blocking on, it would have been stopped.",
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
  nameSkill: "Name the active skill, so that there is a list to check against.",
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
