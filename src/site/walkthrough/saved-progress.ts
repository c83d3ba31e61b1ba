import type { ApprovalRequestData, Receipt } from "upfront-ui/policy";
import { unapprovedReceipt } from "../../policy/guard/receipt.ts";
import type { DeskState, Exchange, Progress } from "./help-desk.ts";
import { MAYA, PEOPLE, type Person } from "./scenario.ts";

const KEY = "upfront-walkthrough";
const VERSION = 1;

/** Saves the reader's progress for as long as the tab is open. */
export function saveProgress(state: DeskState): void {
  // The agents are not saved, because they can be rebuilt from the list of servers that are off.
  const progress = { ...state, agent: undefined, statedAgent: undefined };
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, progress }));
  } catch {
    // If storage is disabled, the walkthrough still works, but a reload starts it again.
  }
}

export function loadProgress(): Progress | undefined {
  try {
    const saved = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    if (saved.version !== VERSION) return undefined;
    const progress: Progress = saved.progress;
    return {
      ...progress,
      person: knownPerson(progress.person),
      exchanges: progress.exchanges.map(afterReload),
    };
  } catch {
    return undefined;
  }
}

const knownPerson = ({ id }: Person): Person => PEOPLE.find((person) => person.id === id) ?? MAYA;

/** The guard keeps requests and approvals in memory, so a reload ends them. */
function afterReload({ person, request, receipt, ...exchange }: Exchange): Exchange {
  const wasOpen = request && (request.revocable || !exchange.isOver);
  return {
    ...exchange,
    person: knownPerson(person),
    request: wasOpen ? { ...request, status: "expired", revocable: false } : request,
    receipt: receipt ?? (request && interruptedReceipt(request)),
    isOver: true,
  };
}

/** The guard was gone before it could write a receipt for a waiting call, so the app writes one. */
function interruptedReceipt(request: ApprovalRequestData): Receipt {
  const receipt = unapprovedReceipt(
    { request: { ...request, status: "expired" }, receiptId: request.id },
    new Date(),
  );
  const text = "The page was reloaded before the call could run.";
  return { ...receipt, reason: { ...receipt.reason, text } };
}
