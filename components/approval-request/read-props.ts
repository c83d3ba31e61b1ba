import type { Tone } from "../shared/classes";
import { checkIcon, clockIcon, crossIcon, tierIcons, undoIcon, warningIcon } from "../shared/icon";
import { asText, createFormatter, type Formatter } from "../shared/messages";
import { isOneOf, itemsOf } from "../shared/read-action";
import type { ApprovalRequestData, ApprovalScope, ApprovalStatus } from "./data";
import { approvalRequestLabels, type ApprovalRequestLabels } from "./labels";
import type { ApprovalRequestProps } from "./props";

/** The stem of each control's labels. */
const FORMS = {
  preview: "preview",
  confirm: "confirm",
  "step-up": "stepUp",
  review: "review",
} as const;

const DELIVERIES = ["sending", "queued", "failed"] as const;

const looks = (): Record<ApprovalStatus, { tone: Tone; icon: string }> => ({
  waiting: { tone: "ask", icon: tierIcons.ask },
  verifying: { tone: "ask", icon: clockIcon },
  working: { tone: "auto", icon: tierIcons.auto },
  approved: { tone: "done", icon: checkIcon },
  declined: { tone: "neutral", icon: crossIcon },
  expired: { tone: "neutral", icon: clockIcon },
  revoked: { tone: "neutral", icon: undoIcon },
  failed: { tone: "never", icon: warningIcon },
});

/** A request that is safe to draw. */
export interface RequestView extends Formatter<ApprovalRequestLabels> {
  request: ApprovalRequestData;
  title: string;
  statusText: string;
  form: (typeof FORMS)[keyof typeof FORMS];
  /** The check that follows an approval, for the forms that have one. */
  check: "stepUp" | "review";
  look: { tone: Tone; icon: string };
  /** Narrowest first. */
  scopes: [ApprovalScope, ...ApprovalScope[]];
  /** Whether it can still be answered. */
  isOpen: boolean;
  isRevocable: boolean;
  /** Set only while the request is waiting. */
  delivery?: ApprovalRequestProps["delivery"];
  /** What was approved. An approval that has ended covers nothing. */
  scopeInForce?: ApprovalScope;
  /** Absent when it is not known. */
  reversibility?: "reversible" | "irreversible";
  headingLevel: number;
}

interface Reading extends Formatter<ApprovalRequestLabels> {
  /** Absent when the request is not valid. A guess could get approval for something never shown. */
  view?: RequestView;
  problems: string[];
}

export function readProps(props: ApprovalRequestProps): Reading {
  const problems: string[] = [];
  const formatter = createFormatter(approvalRequestLabels, props, problems);
  const { request } = props;
  const title = asText(request?.text) ?? asText(request?.capability);
  const fail = (problem: string): Reading => {
    problems.push(`${problem}, so it can't be approved. Pass the guard's request as it is.`);
    return { ...formatter, problems };
  };

  if (!title) return fail("request does not say what the action is");
  const { status, control } = request;
  if (!isOneOf(looks(), status)) return fail(`request.status "${asText(status)}" is unknown`);
  if (!isOneOf(FORMS, control)) return fail(`request.control "${asText(control)}" is unknown`);

  const offered = itemsOf(request.scopes);
  const action = offered.find(({ kind }) => kind === "action");
  const endOf = (scope: ApprovalScope): string =>
    (scope.kind === "purpose" && asText(scope.purpose) && formatter.time(scope.until)?.iso) || "";
  const purposes = offered
    .filter(endOf)
    .sort((a, b) => Date.parse(endOf(a)) - Date.parse(endOf(b)));
  if (!action || purposes.length < offered.length - 1) {
    problems.push(
      "request.scopes needs a scope of kind action, and each purpose scope needs a purpose and a valid `until`. Incomplete scopes are left out.",
    );
  }
  const { reversible, approval } = request;
  if (reversible != null && typeof reversible !== "boolean") {
    problems.push("request.reversible is not true or false, so the action is shown as final.");
  }

  const form = FORMS[control];
  const check = control === "review" ? "review" : "stepUp";
  const isOpen = status === "waiting" || status === "verifying";
  const delivery = DELIVERIES.find((it) => it === props.delivery && status === "waiting");
  const isAnswered = delivery === "sending" || delivery === "queued";
  const view: RequestView = {
    ...formatter,
    request,
    title,
    statusText: formatter.t(isAnswered ? delivery : statusLabelOf({ request, form, check })),
    form,
    check,
    look: isAnswered ? { tone: "neutral", icon: clockIcon } : looks()[status],
    delivery,
    scopes: [action ?? { kind: "action" }, ...purposes],
    isOpen,
    isRevocable: !isOpen && request.revocable === true,
    scopeInForce: status === "expired" || status === "revoked" ? undefined : approval?.scope,
    reversibility:
      reversible == null ? undefined : reversible === true ? "reversible" : "irreversible",
    headingLevel: Number(props.headingLevel ?? 2) + 1,
  };
  return { ...formatter, view, problems };
}

function statusLabelOf(
  view: Pick<RequestView, "request" | "form" | "check">,
): keyof ApprovalRequestLabels {
  const { status, approval } = view.request;
  if (status === "waiting") return `${view.form}Waiting`;
  if (status === "verifying") return `${view.check}Verifying`;
  return status === "approved" && view.form === "preview" && !approval ? "wentAhead" : status;
}
