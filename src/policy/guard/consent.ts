import type { Approval, ApprovalRequestData } from "../../../components/approval-request/data.ts";
import type { Decision } from "../core/model.ts";
import { keysOf } from "./approval-keys.ts";
import { claimAny, claimOwn, finishOwn, startUnder, withdraw } from "./claims.ts";
import type { DescribedCall } from "./described-call.ts";
import { randomId } from "./id.ts";
import { unapprovedReceipt } from "./receipt.ts";
import { Refusal, refusalAfter } from "./refusal.ts";
import type { RequestStore } from "./request-store.ts";
import { trackRequest } from "./request.ts";
import type { Settings } from "./settings.ts";
import { revised } from "./store.ts";
import { isForOneAction, type TrackedRequest } from "./tracked-request.ts";

/** One call's dealings with a person: the request that it makes, and the approval it runs under. */
export class Consent {
  /** The id of the call's receipt. A call that asked in advance reuses the receipt it left then. */
  receiptId = randomId();

  readonly #settings: Settings;
  readonly #requests: RequestStore;
  #approved?: TrackedRequest;
  /** The approval was given for this call, and not earlier for the same purpose. */
  #isOwn = false;
  #awaitedId?: string;
  /** A preview is shown but needs no answer, so it is not stored. */
  #preview?: ApprovalRequestData;

  constructor(settings: Settings, requests: RequestStore) {
    this.#settings = settings;
    this.#requests = requests;
  }

  get approval(): Approval | undefined {
    return this.#approved?.request.approval;
  }

  /** Whether the claimed approval was given under this same decision. */
  covers(described: DescribedCall, decision: Decision): boolean {
    return this.#approved?.keys.purpose === keysOf(described, decision).purpose;
  }

  preview(described: DescribedCall, decision: Decision): void {
    this.#preview = trackRequest(this.#settings, described, decision, this.receiptId).request;
  }

  /** Claims an existing approval, or waits for one, or throws. */
  async obtain(described: DescribedCall, decision: Decision, signal?: AbortSignal): Promise<void> {
    const requests = this.#requests;
    signal?.throwIfAborted();
    this.#approved = await claimAny(requests, described, keysOf(described, decision).purpose);
    if (this.#approved) {
      this.#isOwn = isForOneAction(this.#approved);
      return;
    }

    const fresh = this.#newRequest(described, decision);
    if (!this.#settings.waitsForAnswers) throw await this.#askWithoutWaiting(fresh);
    await this.#recordAsking(fresh);
    const id = (this.#awaitedId = fresh.request.id);
    const answered = async (tracked?: TrackedRequest): Promise<void> => {
      if (tracked?.isClosed) throw refusalAfter(tracked.request);
      await this.claim(id, described);
    };
    await requests.watcher.waitFor(id, signal, () => requests.add(fresh), answered);
  }

  /** Stores a request that has its receipt's id. Returns nothing if its purpose is already approved. */
  async askAhead(
    described: DescribedCall,
    decision: Decision,
  ): Promise<ApprovalRequestData | undefined> {
    const requests = this.#requests;
    const approved = await requests.open(keysOf(described, decision).purpose);
    if (!approved.every(isForOneAction)) return undefined;

    const fresh = this.#newRequest(described, decision);
    const request = { ...fresh.request, id: this.receiptId };
    const named = { ...fresh, request, isForNamedCall: true };
    await requests.add(named);
    await this.#recordAsking(named);
    return request;
  }

  /** Claims the approval of the call's own request, or throws. */
  async claim(id: string, described: DescribedCall): Promise<void> {
    this.#approved = await claimOwn(this.#requests, described, id);
    this.#isOwn = true;
    this.receiptId = this.#approved.receiptId;
  }

  /** Throws if the approval has been revoked or has expired since it was claimed. */
  async start(): Promise<void> {
    if (this.#approved) await startUnder(this.#requests, this.#approved.request.id);
    this.#showPreview({ status: "working" });
  }

  async finish(failure?: ApprovalRequestData["failure"]): Promise<void> {
    const ending: Partial<ApprovalRequestData> = failure
      ? { status: "failed", failure }
      : { status: "approved" };
    this.#showPreview(ending);
    if (this.#approved && this.#isOwn) {
      await finishOwn(this.#requests, this.#approved.request.id, ending);
    } else if (this.#awaitedId) {
      await withdraw(this.#requests, this.#awaitedId, ending);
    }
  }

  #newRequest(described: DescribedCall, decision: Decision): TrackedRequest {
    const settings = this.#settings;
    const fresh = trackRequest(settings, described, decision, this.receiptId);
    if (fresh.deadline && Date.parse(fresh.deadline) <= settings.now().getTime()) {
      throw new Refusal({ code: "expired", text: "Its rule no longer accepts approvals." });
    }
    // Otherwise a model could hide a recipient from the person by repeating it as a "password".
    if (described.undeclaredMask) {
      const text = `The input "${described.undeclaredMask}" is treated as a secret, and another input repeats its value. The person could not see what they would be approving.`;
      throw new Refusal({ code: "undecided", text });
    }
    if (decision.control === "step-up" && !settings.stepUp) {
      throw new Error("It needs a step-up, and createGuard was given no `stepUp`.");
    }
    if (described.secretKey && !settings.waitsForAnswers) settings.warnIfSecretKeyIsLocal();
    return fresh;
  }

  /** Stores the request, and returns the refusal that carries it. A retry gets the same request. */
  async #askWithoutWaiting(fresh: TrackedRequest): Promise<Refusal> {
    // Identical calls that race all write this entry, so only one of them adds its request.
    const key = `asked:${fresh.keys.action}`;
    const { id, expiresAt } = fresh.request;
    for (;;) {
      const [entry] = await this.#settings.entries.read([key]);
      const earlier = entry && (await this.#requests.get(entry.value as string));
      if (earlier && !earlier.isClosed && !earlier.request.approval) {
        return refusalAfter(earlier.request);
      }
      if (await this.#requests.add(fresh, { ...revised(entry, key, id), expiresAt })) {
        return refusalAfter(fresh.request, earlier?.request.declineNote);
      }
    }
  }

  /** This receipt stays if the process dies while it waits. `onReceipt` gets only the final one. */
  async #recordAsking(tracked: TrackedRequest): Promise<void> {
    try {
      await this.#settings.receipts.save(unapprovedReceipt(tracked, this.#settings.now()));
    } catch (cause) {
      throw Refusal.unrecorded(cause);
    }
  }

  #showPreview(change: Partial<ApprovalRequestData>): void {
    if (this.#preview) this.#settings.onRequest({ ...this.#preview, ...change, revocable: false });
  }
}
