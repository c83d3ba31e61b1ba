import type {
  Approval,
  ApprovalRequestData,
  ApprovalScope,
} from "../../../components/approval-request/data.ts";
import type { Party } from "../../../components/shared/action.ts";
import { checkApproval, readNote } from "./answers.ts";
import { unapprovedReceipt } from "./receipt.ts";
import { RequestStore } from "./request-store.ts";
import type { Settings } from "./settings.ts";
import { runStepUp } from "./step-up.ts";
import { closed, updated, type TrackedRequest } from "./tracked-request.ts";
import type { Answer, AnswerAttempt, Decline } from "./types.ts";
import { checkMayAnswer, wasMadeFor } from "./who-may-answer.ts";

/** What people do with requests: list, approve, decline and revoke them. */
export class Approvals {
  readonly requests: RequestStore;
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.requests = new RequestStore(settings);
  }

  async list(person?: string): Promise<ApprovalRequestData[]> {
    const all = (await this.requests.open()).map(({ request }) => request);
    return person === undefined ? all : all.filter((request) => wasMadeFor(request, person));
  }

  async approve(id: string, { by, scope = { kind: "action" } }: Answer): Promise<boolean> {
    if (!(await this.#findFor("approve", id, by))) return false;
    const { tracked, isMade } = await this.requests.change(id, (current) => {
      const { status, control } = current.request;
      if (status !== "waiting") return undefined;
      checkApproval(current.request, { by, scope }, this.#settings.now());
      return control === "step-up" || control === "review"
        ? updated(current, { status: "verifying", failure: undefined })
        : this.#approved(current, by, scope);
    });
    if (!isMade || tracked?.request.status !== "verifying") return isMade;

    const result = await runStepUp(this.#settings, tracked.request, by);
    const verified = await this.requests.change(id, (current) => {
      // The request may have been declined, or have expired, during the step-up.
      if (current.isClosed) return undefined;
      return "approver" in result
        ? this.#approved(current, result.approver, scope)
        : updated(current, { status: "waiting", failure: result.failure });
    });
    return verified.isMade && "approver" in result;
  }

  async decline(id: string, { by, note }: Partial<Decline> = {}): Promise<boolean> {
    const declineNote = readNote(note);
    if (!(await this.#findFor("decline", id, by))) return false;
    // A call that waits in this guard saves its own receipt.
    const isAwaited = this.requests.watcher.isAwaited(id);
    const { tracked, isMade } = await this.requests.change(id, (current) =>
      current.isClosed || current.request.approval
        ? undefined
        : closed(current, { status: "declined", declinedBy: by, declineNote }),
    );
    if (!isMade || !tracked || isAwaited) return isMade;
    const { receipts, now, onReceipt, onError } = this.#settings;
    const receipt = unapprovedReceipt(tracked, now());
    await receipts.save(receipt).then(() => onReceipt(receipt), onError);
    return true;
  }

  async revoke(id: string, by?: Party): Promise<boolean> {
    if (!(await this.#findFor("revoke", id, by))) return false;
    const { isMade } = await this.requests.change(id, (current) =>
      current.request.revocable ? closed(current, { status: "revoked" }) : undefined,
    );
    return isMade;
  }

  /** Finds a request, and throws if `by` may not answer it. */
  async #findFor(
    action: AnswerAttempt["action"],
    id: string,
    by?: Party,
  ): Promise<TrackedRequest | undefined> {
    const tracked = await this.requests.get(id);
    if (tracked) await checkMayAnswer(this.#settings, { by, action, call: tracked.request });
    return tracked;
  }

  #approved(tracked: TrackedRequest, by: Party, scope: ApprovalScope): TrackedRequest {
    const { id, control } = tracked.request;
    const now = this.#settings.now();
    const deadline = tracked.deadline ? Date.parse(tracked.deadline) : Infinity;
    const actionExpiry = Math.min(now.getTime() + this.#settings.requestLifetimeMs, deadline);
    const expiresAt = new Date(scope.kind === "purpose" ? scope.until : actionExpiry).toISOString();
    const approval: Approval = { id, scope, control, by, at: now.toISOString(), expiresAt };
    const status = this.requests.watcher.isAwaited(id) ? "working" : "approved";
    return updated(tracked, { status, approval, revocable: true, failure: undefined });
  }
}
