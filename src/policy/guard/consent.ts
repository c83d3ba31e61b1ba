import type { Approval, ApprovalRequestData } from "../../../components/approval-request/data.ts";
import type { Decision } from "../core/model.ts";
import { isForOneAction, type Approvals } from "./approvals.ts";
import type { DescribedCall } from "./described-call.ts";
import { randomId } from "./id.ts";
import { unapprovedReceipt } from "./receipt.ts";
import { Refusal, refusalAfter } from "./refusal.ts";
import { keysOf, trackRequest } from "./request.ts";
import type { Settings } from "./settings.ts";
import type { TrackedRequest } from "./tracked-requests.ts";

/** What one call has to do with a person: the request that it makes, and the approval it runs under. */
export class Consent {
  /** The id of the call's receipt. A call that asked ahead takes over the one that it left then. */
  receiptId = randomId();

  readonly #settings: Settings;
  readonly #approvals: Approvals;
  #approved?: TrackedRequest;
  /** The approval answers this very call, and not an earlier one for the same purpose. */
  #isOwn = false;
  #awaitedId?: string;
  /** Only shown, so never stored. */
  #preview?: ApprovalRequestData;

  constructor(settings: Settings, approvals: Approvals) {
    this.#settings = settings;
    this.#approvals = approvals;
  }

  get approval(): Approval | undefined {
    return this.#approved?.request.approval;
  }

  covers(described: DescribedCall, decision: Decision): boolean {
    const kind = this.approval?.scope.kind;
    return kind !== undefined && this.#approved?.keys[kind] === keysOf(described, decision)[kind];
  }

  preview(described: DescribedCall, decision: Decision): void {
    this.#preview = trackRequest(this.#settings, described, decision, this.receiptId).request;
  }

  /** Takes an approval that there is, or waits for one, or throws. */
  async obtain(described: DescribedCall, decision: Decision, signal?: AbortSignal): Promise<void> {
    const approvals = this.#approvals;
    signal?.throwIfAborted();
    this.#approved = await approvals.claim(keysOf(described, decision));
    if (this.#approved) {
      this.#isOwn = isForOneAction(this.#approved);
      return;
    }

    const fresh = this.#newRequest(described, decision);
    if (!this.#settings.waitsForAnswers) throw refusalAfter((await approvals.open(fresh)).request);
    await this.#recordAsking(fresh);
    const id = (this.#awaitedId = fresh.request.id);
    await approvals.requests.waitFor(fresh, signal, () => this.claim(id));
  }

  /** Makes the request with this id, once. There is none if its purpose is already approved. */
  async askAhead(
    id: string,
    described: DescribedCall,
    decision: Decision,
  ): Promise<ApprovalRequestData | undefined> {
    const { requests } = this.#approvals;
    const live = await requests.live(keysOf(described, decision).purpose);
    if (!live.every(isForOneAction)) return undefined;

    const fresh = this.#newRequest(described, decision);
    const named = { ...fresh, request: { ...fresh.request, id }, isForNamedCall: true };
    if (await requests.add(named)) {
      await this.#recordAsking(named);
      return named.request;
    }
    const earlier = await requests.get(id);
    if (earlier?.request.status === "waiting") return earlier.request;
    throw refusalAfter(earlier?.request);
  }

  /** Takes the approval of the call's own request, or throws. */
  async claim(id: string): Promise<void> {
    this.#approved = await this.#approvals.claimOwn(id);
    this.#isOwn = true;
    this.receiptId = this.#approved.receiptId;
  }

  /** Throws if the approval has been revoked or has run out since it was taken. */
  async start(): Promise<void> {
    if (this.#approved) await this.#approvals.start(this.#approved.request.id);
    this.#showPreview({ status: "working" });
  }

  async finish(failure?: ApprovalRequestData["failure"]): Promise<void> {
    const ending: Partial<ApprovalRequestData> = failure
      ? { status: "failed", failure }
      : { status: "approved" };
    this.#showPreview(ending);
    if (this.#approved && this.#isOwn) {
      await this.#approvals.finish(this.#approved.request.id, ending);
    } else if (this.#awaitedId) {
      await this.#approvals.withdraw(this.#awaitedId, ending);
    }
  }

  #newRequest(described: DescribedCall, decision: Decision): TrackedRequest {
    const fresh = trackRequest(this.#settings, described, decision, this.receiptId);
    if (fresh.deadline && Date.parse(fresh.deadline) <= this.#settings.now().getTime()) {
      throw new Refusal({ code: "expired", text: "Its rule's time for approvals has passed." });
    }
    if (decision.control === "step-up" && !this.#settings.stepUp) {
      throw new Error("It needs a step-up, and createGuard was given no `stepUp`.");
    }
    return fresh;
  }

  /** If the process dies or nobody answers, this receipt stands. Until then it is no news. */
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
