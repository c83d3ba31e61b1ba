import type { DeskState, Exchange, Progress } from "./help-desk.ts";
import { MAYA, PEOPLE, type Person } from "./scenario.ts";

const KEY = "upfront-walkthrough";
const VERSION = 1;

/** Keeps what has been done for as long as the tab is open. */
export function saveProgress(state: DeskState): void {
  // The agents are built again from the switches.
  const progress = { ...state, agent: undefined, statedAgent: undefined };
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, progress }));
  } catch {
    // Where storage is off the walkthrough still works, until the next reload.
  }
}

export function loadProgress(): Progress | undefined {
  try {
    const saved = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    if (saved.version !== VERSION) return undefined;
    const progress: Progress = saved.progress;
    return {
      ...progress,
      person: known(progress.person),
      exchanges: progress.exchanges.map(ended),
    };
  } catch {
    return undefined;
  }
}

const known = ({ id }: Person): Person => PEOPLE.find((person) => person.id === id) ?? MAYA;

/** Open requests and live approvals went with the last page's guard, so they show as expired. */
function ended({ person, request, ...exchange }: Exchange): Exchange {
  const wasLive = request && (request.revocable || !exchange.isOver);
  return {
    ...exchange,
    person: known(person),
    request: wasLive ? { ...request, status: "expired", revocable: false } : request,
    isOver: true,
  };
}
