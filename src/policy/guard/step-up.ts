import type { ApprovalRequestData } from "../../../components/approval-request/data.ts";
import type { Party } from "../../../components/shared/action.ts";
import { messageOf } from "../core/input-error.ts";
import type { Settings } from "./settings.ts";
import { isSoftware, wasMadeFor } from "./who-may-answer.ts";

/** Who the approval is from, or else why there is none. */
export type StepUpResult = { approver: Party } | { failure: ApprovalRequestData["failure"] };

/** Runs the app's `stepUp`. The approver of a review is the reviewer. */
export async function runStepUp(
  settings: Settings,
  request: ApprovalRequestData,
  by: Party,
): Promise<StepUpResult> {
  const failed = (message?: string): StepUpResult => ({
    failure: { stage: "verification", message },
  });
  let answer: boolean | Party | undefined;
  try {
    answer = await settings.stepUp?.(structuredClone(request), by);
  } catch (error) {
    return failed(messageOf(error));
  }
  if (request.control !== "review") return answer === true ? { approver: by } : failed();

  const reviewer = answer === true ? by : answer;
  if (!reviewer || typeof reviewer.id !== "string") return failed();
  if (!isSoftware(reviewer.id) && !wasMadeFor(request, reviewer.id)) {
    return { approver: { id: reviewer.id, name: reviewer.name } };
  }
  settings.onError(
    new Error(
      `${reviewer.id} can't review this call of ${request.capability}, because a review needs a second person. Make \`stepUp\` return the reviewer, such as { id: "user:jonas" }.`,
    ),
  );
  return failed("A review needs a second person.");
}
