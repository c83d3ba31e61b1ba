import type { Tone } from "../shared/classes";
import { tierIcons, warningIcon } from "../shared/icon";
import { asText, createFormatter, type Formatter, type Translate } from "../shared/messages";
import { formatNumber, isOneOf, itemsOf, nameOf, placeOf, textsOf } from "../shared/read-action";
import type { AllowedAlternative, BlockedCall, NarrowestChange } from "./data";
import { blockedNoticeLabels, type BlockedNoticeLabels } from "./labels";
import type { BlockedNoticeProps } from "./props";

// No kind of change can switch protection off, but free text could advise it. English only.
const SWITCHING_OFF = [
  /\b(disabl(e|ing)|bypass(ing)?|(turn|switch)(ing)? off) (\w+ ){0,2}(shield|guard|protection|policy|blocking)\b/i,
  /\b(turn|switch)(ing)? (\w+ ){0,2}(shield|guard|protection|policy|blocking) off\b/i,
  /\benabled\W{1,4}(to )?false\b|skip-permissions|bypassPermissions/i,
];
const switchesOff = (text: string) => SWITCHING_OFF.some((pattern) => pattern.test(text));
const EVERY_TOOL = /^\*+(\(.*\))?$/;

const REASONS = {
  policy: "policyReason",
  skill: "skillReason",
  "no-skill": "noSkillReason",
  unapproved: "approvalReason",
  declined: "approvalReason",
  expired: "approvalReason",
  revoked: "approvalReason",
} as const;

/** A change in words, with the lines to add and the place to make it. */
export interface Advice {
  text: string;
  code?: string;
  place?: string;
}

/** A stopped call that is safe to draw. */
export interface NoticeView extends Formatter<BlockedNoticeLabels> {
  blocked: BlockedCall;
  mode: BlockedCall["mode"];
  look: { tone: Tone; icon: string };
  title: string;
  actor?: string;
  /** The tool's id, unless that is the title. */
  tool?: string;
  detail?: string;
  reason: string;
  allowance?: { remaining: string; max: string; resetsAt?: string };
  allowed: AllowedAlternative[];
  advice?: Advice;
}

interface Reading {
  t: Translate<BlockedNoticeLabels>;
  /** Absent when it is not known what the call was, or whether it ran. */
  view?: NoticeView;
  problems: string[];
}

export function readProps(props: BlockedNoticeProps): Reading {
  const problems: string[] = [];
  const { blocked } = props;
  const language = { ...props, disclaimerPatterns: SWITCHING_OFF };
  const formatter = createFormatter(blockedNoticeLabels, language, problems);
  const { t, locale } = formatter;

  const title = asText(blocked?.text) ?? asText(blocked?.capability);
  if (!title || (blocked.mode !== "blocked" && blocked.mode !== "advisory")) {
    problems.push(
      'blocked needs a capability, and a mode of "blocked" or "advisory", so an error is shown.',
    );
    return { t, problems };
  }

  const safe = (value: unknown, path: string): string | undefined => {
    const text = asText(value);
    if (!text || !switchesOff(text)) return text;
    problems.push(`blocked.${path} advises turning protection off, so it is hidden: "${text}"`);
    return undefined;
  };

  const code = blocked.reason?.code;
  const reason =
    safe(blocked.reason?.text, "reason.text") ??
    t(isOneOf(REASONS, code) ? REASONS[code] : "otherReason");

  const allowed = itemsOf(blocked.allowed)
    .map((item, index) => ({
      text: safe(item.text, `allowed[${index}].text`),
      pattern: safe(item.pattern ?? item, `allowed[${index}].pattern`),
      limit: safe(item.limit, `allowed[${index}].limit`),
      tier: item.tier,
    }))
    .filter(({ text, pattern }) => text ?? pattern);

  const advice = blocked.change ? adviceOn(blocked.change, t, locale) : undefined;
  if (blocked.change && !advice) {
    problems.push(
      "blocked.change is unknown, incomplete or would switch protection off, so it is not shown.",
    );
  }

  const allowance = blocked.allowance ? allowanceOf(blocked.allowance, locale) : undefined;
  if (blocked.allowance && !allowance) {
    problems.push("blocked.allowance needs numbers for `remaining` and `max`, so it is not shown.");
  }

  const { mode } = blocked;
  const tool = asText(blocked.capability);
  const view: NoticeView = {
    ...formatter,
    blocked,
    mode,
    look:
      mode === "blocked"
        ? { tone: "never", icon: tierIcons.never }
        : { tone: "ask", icon: warningIcon },
    title,
    actor: nameOf(blocked.actor),
    tool: tool === title ? undefined : tool,
    detail: asText(blocked.detail),
    reason,
    allowance,
    allowed,
    advice,
  };
  return { t, view, problems };
}

function allowanceOf(
  allowance: NonNullable<BlockedCall["allowance"]>,
  locale: string,
): NoticeView["allowance"] {
  const { max, currency, resetsAt } = allowance;
  if (!Number.isFinite(allowance.remaining) || !Number.isFinite(max)) return undefined;
  // "$2,000", as the statement's rows have it.
  const format = (value: number): string =>
    formatNumber(
      value,
      locale,
      currency,
      Number.isInteger(value) ? { minimumFractionDigits: 0 } : {},
    );
  // A total that was lowered can be overdrawn.
  return { remaining: format(Math.max(allowance.remaining, 0)), max: format(max), resetsAt };
}

function adviceOn(change: NarrowestChange, t: Reading["t"], locale: string): Advice | undefined {
  const adding = (text: string, lines: string[], place?: string): Advice | undefined =>
    lines.length === 0 || lines.some((line) => EVERY_TOOL.test(line) || switchesOff(line))
      ? undefined
      : { text, code: lines.join("\n"), place };

  switch (change.kind) {
    case "add-to-skill":
      return adding(t("addToSkill"), textsOf(change.entries), asText(change.file));
    case "add-rule":
      return adding(t("addRule"), textsOf([change.capability]));
    case "grant":
      return adding(t("grant"), textsOf(change.grants));
    case "move-limit": {
      const field = asText(change.field);
      if (!field || !Number.isFinite(change.from) || !Number.isFinite(change.to)) return undefined;
      const [from, to] = [formatNumber(change.from, locale), formatNumber(change.to, locale)];
      const text = t(change.to > change.from ? "raiseLimit" : "lowerLimit", { field, from, to });
      return { text, place: placeOf(change.rule) };
    }
    case "add-exception":
      return { text: t("addException"), place: placeOf(change.rule) };
    case "name-skill":
      return { text: t("nameSkill") };
    case "approve":
      return { text: t("approve") };
    default:
      return undefined;
  }
}
