import type { ApprovalRequestData } from "../../../../components/approval-request/data.ts";
import { digestOf } from "../../core/digest.ts";
import type { GuardParts } from "../attempt.ts";
import { revised, update } from "../store.ts";
import type { Caller } from "../types.ts";
import type { SdkCall } from "./ai-history.ts";

/**
 * Links the SDK's questions to the guard's stored requests. A tool call id is not enough for that,
 * because some providers reuse their ids, and so a conversation can repeat a call exactly.
 */
export class RequestLinks {
  readonly #parts: GuardParts;
  /** The store gets no digest of the input, from which a short secret could be guessed. */
  readonly #call: unknown[];
  readonly #input: unknown;

  constructor(parts: GuardParts, caller: Caller, { toolCallId, toolName, input }: SdkCall) {
    const { principal, onBehalfOf, purpose, scope } = caller;
    this.#parts = parts;
    this.#call = [principal, onBehalfOf, purpose, scope, toolCallId, toolName];
    this.#input = input;
  }

  /** Records a new request for this call. The SDK has not yet given its question an id. */
  setLatest({ id, expiresAt }: ApprovalRequestData): Promise<void> {
    return update(this.#parts.settings.entries, this.#keyOf(), () => id, expiresAt);
  }

  /** Links a question to a request for good, so that its answer never approves a later request. */
  async link(approvalId: string, requestId: string): Promise<void> {
    const entry = revised(undefined, this.#keyOf(approvalId), requestId);
    await this.#parts.settings.entries.write([entry]);
  }

  /** The id of a question's request. A question with no link yet is linked to the latest request. */
  async find(approvalId: string): Promise<string | undefined> {
    const linked = await this.#read(approvalId);
    if (linked) return linked;
    // Version 0.1 stored a request under a digest of its call.
    const latest = (await this.#read()) ?? digestOf([...this.#call, this.#input]).slice(0, 32);
    if (!(await this.#parts.approvals.requests.get(latest))) return undefined;
    await this.link(approvalId, latest);
    return this.#read(approvalId);
  }

  async #read(approvalId?: string): Promise<string | undefined> {
    const [entry] = await this.#parts.settings.entries.read([this.#keyOf(approvalId)]);
    return entry?.value as string | undefined;
  }

  #keyOf(approvalId?: string): string {
    return `sdk-call:${digestOf([...this.#call, approvalId])}`;
  }
}
