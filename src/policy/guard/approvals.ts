import type {
  Approval,
  ApprovalRequestData,
  ApprovalScope,
} from "../../../components/approval-request/data.ts";
import type { Party } from "../../../components/shared/action.ts";
import { messageOf } from "../core/input-error.ts";
import { unapprovedReceipt } from "./receipt.ts";
import { refusalAfter } from "./refusal.ts";
import type { Settings } from "./settings.ts";
import { revised } from "./store.ts";
import {
  closed,
  TrackedRequests,
  updated,
  type ApprovalKeys,
  type TrackedRequest,
} from "./tracked-requests.ts";
import type { Answer } from "./types.ts";

/** What may become of a request: its answer, and the use of its approval. */
export class Approvals {
  readonly requests: TrackedRequests;
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.requests = new TrackedRequests(settings);
  }

  async list(): Promise<ApprovalRequestData[]> {
    return (await this.requests.live()).map(({ request }) => request);
  }

  /** Makes a request for a call that does not wait. If it tries again, it gets the same one. */
  async open(fresh: TrackedRequest): Promise<TrackedRequest> {
    // Calls that race all write this entry, so only one of them adds its request.
    const key = `asked:${fresh.keys.action}`;
    for (;;) {
      const [entry] = await this.#settings.entries.read([key]);
      const earlier = entry && (await this.requests.get(entry.value as string));
      if (earlier && !earlier.isClosed && !earlier.request.approval) return earlier;
      if (await this.requests.add(fresh, revised(entry, key, fresh.request.id))) return fresh;
    }
  }

  async approve(id: string, { by, scope = { kind: "action" } }: Answer): Promise<boolean> {
    const { tracked, isMade } = await this.requests.change(id, (current) => {
      if (current.request.status !== "waiting") return undefined;
      checkAnswer(current, by, scope, this.#settings.now());
      const { control } = current.request;
      return control === "step-up" || control === "review"
        ? updated(current, { status: "verifying", failure: undefined })
        : this.#approved(current, by, scope);
    });
    if (!isMade || tracked?.request.status !== "verifying") return isMade;

    const failure = await this.#verify(tracked.request, by);
    const verified = await this.requests.change(id, (current) => {
      // It may have been declined, or have run out, while the person was away.
      if (current.isClosed) return undefined;
      return failure
        ? updated(current, { status: "waiting", failure })
        : this.#approved(current, by, scope);
    });
    return verified.isMade && !failure;
  }

  async decline(id: string, by?: Party): Promise<boolean> {
    // A call that waits in this process records its own refusal.
    const isAwaited = this.requests.isAwaited(id);
    const { tracked, isMade } = await this.requests.change(id, (current) =>
      current.isClosed || current.request.approval
        ? undefined
        : closed(current, { status: "declined", declinedBy: by }),
    );
    if (!isMade || !tracked || isAwaited) return isMade;
    const { receipts, now, onReceipt, onError } = this.#settings;
    const receipt = unapprovedReceipt(tracked, now());
    await receipts.save(receipt).then(() => onReceipt(receipt), onError);
    return true;
  }

  async revoke(id: string): Promise<boolean> {
    const { isMade } = await this.requests.change(id, (current) =>
      current.request.revocable ? closed(current, { status: "revoked" }) : undefined,
    );
    return isMade;
  }

  /** Takes an approval that covers a call, unless another call has the right to it. */
  async claim(keys: ApprovalKeys): Promise<TrackedRequest | undefined> {
    for (const tracked of await this.requests.live(keys.purpose)) {
      const { id, approval } = tracked.request;
      if (approval?.scope.kind === "purpose") return tracked;
      const isFree = approval && !tracked.isForNamedCall && !this.requests.isAwaited(id);
      if (!isFree || tracked.keys.action !== keys.action) continue;
      const change = await this.requests.change(id, spent);
      if (change.isMade) return change.tracked;
    }
    return undefined;
  }

  /** Takes the approval of a call's own request, or throws the reason why there is none. */
  async claimOwn(id: string): Promise<TrackedRequest> {
    const { tracked, isMade } = await this.requests.change(id, spent);
    if (!isMade || !tracked) throw refusalAfter(tracked?.request);
    return tracked;
  }

  /** Throws unless a claimed approval still holds. From here, one for an action is past revoking. */
  async start(id: string): Promise<void> {
    const { tracked, isMade } = await this.requests.change(id, (current) =>
      !current.isClosed && isForOneAction(current)
        ? closed(current, { status: "working" })
        : undefined,
    );
    if (!tracked || (tracked.isClosed && !isMade)) throw refusalAfter(tracked?.request);
  }

  /** Reports how the request's own call ended. */
  async finish(id: string, ending: Partial<ApprovalRequestData>): Promise<void> {
    await this.requests.change(id, (current) => {
      if (["declined", "revoked", "expired"].includes(current.request.status)) return undefined;
      return (isForOneAction(current) ? closed : updated)(current, ending);
    });
  }

  /** Ends the request of a call that gave up waiting, unless another call has used it. */
  async withdraw(id: string, ending: Partial<ApprovalRequestData>): Promise<void> {
    await this.requests.change(id, (current) =>
      current.isClosed || current.isSpent ? undefined : closed(current, ending),
    );
  }

  #approved(tracked: TrackedRequest, by: Party, scope: ApprovalScope): TrackedRequest {
    const { id, control } = tracked.request;
    const now = this.#settings.now();
    const deadline = tracked.deadline ? Date.parse(tracked.deadline) : Infinity;
    const lapse = Math.min(now.getTime() + this.#settings.requestLifetimeMs, deadline);
    const expiresAt = new Date(scope.kind === "purpose" ? scope.until : lapse).toISOString();
    const approval: Approval = { id, scope, control, by, at: now.toISOString(), expiresAt };
    const status = this.requests.isAwaited(id) ? "working" : "approved";
    return updated(tracked, { status, approval, revocable: true, failure: undefined });
  }

  async #verify(request: ApprovalRequestData, by: Party): Promise<ApprovalRequestData["failure"]> {
    try {
      const passed = (await this.#settings.stepUp?.(structuredClone(request), by)) === true;
      return passed ? undefined : { stage: "verification" };
    } catch (error) {
      return { stage: "verification", message: messageOf(error) };
    }
  }
}

function spent(tracked: TrackedRequest): TrackedRequest | undefined {
  const isUsable = tracked.request.approval && !tracked.isClosed && !tracked.isSpent;
  return isUsable ? { ...tracked, isSpent: true } : undefined;
}

export function isForOneAction(tracked: TrackedRequest): boolean {
  return tracked.request.approval?.scope.kind !== "purpose";
}

function checkAnswer(tracked: TrackedRequest, by: Party, scope: ApprovalScope, now: Date): void {
  const { actor, scopes } = tracked.request;
  if (!by?.id) {
    throw new TypeError("The approval names nobody, so it was not given. Pass `by: { id }`.");
  }
  if (by.id === actor.id && !/^(user|person):/.test(actor.id)) {
    throw new Error(`${actor.id} can't approve its own call. Put the request to a person.`);
  }
  if (by.id.startsWith("agent:")) {
    throw new Error(`${by.id} is an agent, so it can't approve. Put the request to a person.`);
  }
  const isOffered = (offer: ApprovalScope): boolean =>
    offer.kind === "purpose" && scope.kind === "purpose"
      ? offer.purpose === scope.purpose &&
        Date.parse(scope.until) > now.getTime() &&
        Date.parse(scope.until) <= Date.parse(offer.until)
      : offer.kind === scope.kind;
  if (!scopes.some(isOffered)) {
    throw new RangeError(
      `The scope ${JSON.stringify(scope)} is not on offer, so nothing was approved. Pass one of the request's \`scopes\`, or its purpose with an earlier time that is still to come.`,
    );
  }
}
