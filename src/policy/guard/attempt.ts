import type { Receipt } from "../../../components/action-receipt/data.ts";
import type { ApprovalRequestData } from "../../../components/approval-request/data.ts";
import type { BlockedCall } from "../../../components/blocked-notice/data.ts";
import type { Agent, Decision } from "../core/model.ts";
import type { Approvals } from "./approvals.ts";
import { atOnce } from "./at-once.ts";
import { Consent } from "./consent.ts";
import { BlockedError } from "./errors.ts";
import { copyInput } from "./input.ts";
import { outcomeOfError, outcomeOfOutput, unwrapped } from "./outcome.ts";
import { confirmationOf, newReceipt } from "./receipt.ts";
import { Refusal, refusalByPolicy, withoutSecrets } from "./refusal.ts";
import { reasonOf } from "./request.ts";
import type { Settings } from "./settings.ts";
import { outline, describeCall, type DescribedCall } from "./described-call.ts";
import type { CountedDecision, Totals } from "./totals.ts";
import type { GuardedCall } from "./types.ts";

export interface GuardParts {
  settings: Settings;
  approvals: Approvals;
  totals: Totals;
}

/**
 * Takes one call through the guard. It decides the call, gets any approval, saves the receipt, decides
 * again, reserves quota, runs the action and saves the outcome.
 */
export class Attempt<Input> {
  /** The final receipt, once the action has run. */
  outcome?: Receipt;

  readonly #settings: Settings;
  readonly #totals: Totals;
  readonly #consent: Consent;
  readonly #call: GuardedCall<Input>;
  #described?: DescribedCall;
  #receipt?: Receipt;
  #mayHaveReserved = false;

  constructor({ settings, approvals, totals }: GuardParts, call: GuardedCall<Input>) {
    this.#settings = settings;
    this.#totals = totals;
    this.#consent = new Consent(settings, approvals.requests);
    this.#call = { ...call };
  }

  get receiptId(): string {
    return this.#consent.receiptId;
  }

  /**
   * Runs nothing. If the call needs an answer, or the tool `insists` on one, stores a request
   * whose id `run` takes later.
   */
  async ask(insists: boolean): Promise<ApprovalRequestData | undefined> {
    try {
      const { agent, described } = await this.#describe();
      const { decision } = await this.#decide(agent, described);
      if (!insists && !this.#needsAnswer(decision)) return undefined;
      return await this.#consent.askAhead(described, decision);
    } catch (error) {
      throw await this.#refuse(error);
    }
  }

  /** With a `requestId`, the call runs under that request's approval or not at all. */
  async run<Output>(
    action: (input: Input) => Output | PromiseLike<Output>,
    requestId?: string,
  ): Promise<Output> {
    try {
      await this.#authorize(requestId);
      this.#call.signal?.throwIfAborted();
      // This comes last, so that an approval can be revoked until the action starts.
      await this.#consent.start();
    } catch (error) {
      throw await this.#refuse(error);
    }

    let output: Output;
    try {
      output = await action(this.#call.input as Input);
    } catch (error) {
      const { status, message } = outcomeOfError(error);
      await this.#finish({ status, message: this.#mask(message) });
      throw unwrapped(error);
    }
    const { status, message } = outcomeOfOutput(output);
    const kept = status === "done" ? this.#keptOutput(output) : { message: this.#mask(message) };
    await this.#finish({ status, ...kept });
    return output;
  }

  async #describe(): Promise<{ agent: Agent; described: DescribedCall }> {
    this.#call.input = copyInput(this.#call.input);
    const agent = await this.#settings.currentAgent();
    this.#described = describeCall(this.#settings, agent, this.#call);
    return { agent, described: this.#described };
  }

  /** Does everything that must come before the action, or throws. */
  async #authorize(requestId?: string): Promise<void> {
    const consent = this.#consent;
    const { agent, described } = await this.#describe();
    if (requestId) await consent.claim(requestId, described);
    const counted = await this.#decide(agent, described);
    const { decision } = counted;
    const isCounted = Object.keys(counted.amounts).length > 0;

    if (!requestId) {
      if (decision.control === "run" && described.details.readOnly && !isCounted) return;
      if (this.#needsAnswer(decision)) await consent.obtain(described, decision, this.#call.signal);
      else if (decision.control === "preview") consent.preview(described, decision);
    }
    await this.#saveAllowedReceipt(described, decision);

    // Rules, grants and totals may have changed while the call waited for a person or the store.
    await this.#totals.reserve(consent.receiptId, counted, async () => {
      const latest = await this.#decide(await this.#settings.currentAgent(), described);
      if (this.#needsAnswer(latest.decision) && !consent.covers(described, latest.decision)) {
        const text = "Its rule, or what is left of its total, has just changed. Try it again.";
        throw new Refusal({ ...reasonOf(latest.decision), text });
      }
      this.#mayHaveReserved ||= Object.keys(latest.amounts).length > 0;
      return latest;
    });
  }

  async #decide(agent: Agent, described: DescribedCall): Promise<CountedDecision> {
    const call = { ...described.call, now: this.#settings.now() };
    const counted = await this.#totals.decide(agent, call);
    if (counted.decision.tier !== "never") return counted;
    if (!described.isKnown)
      throw new Refusal({ code: "policy", text: "The agent has no such tool." });
    throw refusalByPolicy(agent, call, counted.decision, counted.allowance);
  }

  #needsAnswer({ tier, control }: Decision): boolean {
    return tier !== "auto" || (control === "preview" && this.#settings.holdPreviews);
  }

  async #saveAllowedReceipt(described: DescribedCall, decision: Decision): Promise<void> {
    const { approval, receiptId } = this.#consent;
    const text = approval ? `${decision.reason} It was approved.` : decision.reason;
    this.#receipt = newReceipt(described.summary, this.#settings.now(), {
      id: receiptId,
      decision: "allowed",
      reason: { ...reasonOf(decision), text },
      confirmation: confirmationOf(approval),
      result: { status: "unknown" },
      reversible: described.reversible,
      undoByHand: described.reversible && !described.details.undo ? true : undefined,
    });
    await this.#save(this.#receipt).catch((cause: unknown) => {
      throw Refusal.unrecorded(cause);
    });
  }

  async #refuse(error: unknown): Promise<BlockedError> {
    const refusal = Refusal.from(error, this.#call.signal);
    const { allowed = [], allowance, declinedBy, declineNote, request, cause } = refusal.more;
    const reason = { ...refusal.reason, text: this.#mask(refusal.reason.text) };
    const summary = this.#described?.summary ?? outline(this.#settings, this.#call);
    const receipt = newReceipt(summary, this.#settings.now(), {
      id: this.#consent.receiptId,
      decision: "refused",
      reason,
      confirmation: confirmationOf(this.#consent.approval),
      declinedBy,
      declineNote: this.#mask(declineNote),
      result: { status: "refused" },
    });
    await this.#tryTo(this.#consent.finish({ stage: "start", message: reason.text }));
    const isStored = await this.#tryTo(this.#save(receipt));
    if (this.#mayHaveReserved) await this.#tryTo(this.#totals.giveBack(receipt.id));

    const { actor, capability, text } = summary;
    const change = withoutSecrets(refusal.more.change, summary.withheld);
    const blocked: BlockedCall = {
      mode: "blocked",
      capability,
      text,
      actor,
      reason,
      allowed,
      change,
    };
    if (allowance) blocked.allowance = allowance;
    this.#settings.onBlocked(blocked);
    return new BlockedError(blocked, {
      receipt: isStored ? receipt : undefined,
      request: structuredClone(request),
      cause,
      why: this.#mask(refusal.textForModel),
    });
  }

  /** The action has run, so this never throws: the caller would take an error as a reason to retry. */
  async #finish(result: Receipt["result"]): Promise<void> {
    this.outcome = this.#receipt && { ...this.#receipt, result };
    if (this.outcome) await this.#tryTo(this.#save(this.outcome));
    const failure = { stage: "action", message: result.message } as const;
    await this.#tryTo(this.#consent.finish(result.status === "done" ? undefined : failure));
  }

  #keptOutput(output: unknown): Omit<Receipt["result"], "status"> {
    try {
      const outcome = atOnce(this.#described?.details.outcome?.(output), "`outcome`");
      const { message, data } = this.#mask(outcome) ?? {};
      return { message, data };
    } catch (error) {
      this.#settings.onError(error);
      return {};
    }
  }

  async #save(receipt: Receipt): Promise<void> {
    await this.#settings.receipts.save(receipt);
    this.#settings.onReceipt(receipt);
  }

  /** Sends an error to `onError`, so that it can't change the call's result. Returns whether it worked. */
  async #tryTo(work: Promise<void>): Promise<boolean> {
    try {
      await work;
      return true;
    } catch (error) {
      this.#settings.onError(error);
      return false;
    }
  }

  #mask<Value>(value: Value): Value {
    return this.#described ? this.#described.mask(value) : value;
  }
}
