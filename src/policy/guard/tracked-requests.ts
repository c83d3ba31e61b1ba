import type {
  ApprovalRequestData,
  ApprovalScope,
} from "../../../components/approval-request/data.ts";
import { deferred, type Deferred } from "./deferred.ts";
import type { Settings } from "./settings.ts";
import { revised, type StoreEntry } from "./store.ts";

const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** How often a waiting call looks for an answer that was given in another process. */
const POLL_MS = 500;

/** What an approval of each scope is bound to. Only a call with an equal key can use it. */
export type ApprovalKeys = Record<ApprovalScope["kind"], string>;

/** A request, as it is stored. */
export interface TrackedRequest {
  request: ApprovalRequestData;
  keys: ApprovalKeys;
  /** The ISO time past which the policy lets no approval last. */
  deadline?: string;
  /** The receipt of the call that asked. */
  receiptId: string;
  /** A yes for this action is for the call that names this request, and no other like it. */
  isForNamedCall?: boolean;
  /** The request's own call has taken the approval. */
  isSpent?: boolean;
  /** It can no longer be answered, revoked or used. */
  isClosed?: boolean;
}

export interface Change {
  /** As it now stands. Absent when there is no such request. */
  tracked?: TrackedRequest;
  isMade: boolean;
}

export function updated(
  tracked: TrackedRequest,
  change: Partial<ApprovalRequestData>,
): TrackedRequest {
  return { ...tracked, request: { ...tracked.request, ...change } };
}

export function closed(
  tracked: TrackedRequest,
  change: Partial<ApprovalRequestData>,
): TrackedRequest {
  return { ...updated(tracked, { ...change, revocable: false }), isClosed: true };
}

const keyOf = (id: string): string => `request:${id}`;

function entryOf(current: StoreEntry | undefined, tracked: TrackedRequest): StoreEntry {
  const group = tracked.isClosed ? undefined : tracked.keys.purpose;
  return { ...revised(current, keyOf(tracked.request.id), tracked), group };
}

/**
 * Keeps requests in the store, and tells this process of their changes. A change is written only
 * over the revision that it was made from, so of two that race, the second sees the first.
 */
export class TrackedRequests {
  readonly #settings: Settings;
  readonly #waiters = new Map<string, Deferred<undefined>>();
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** Those that wait or whose approval is still good: all, or those with one purpose key. */
  async live(purposeKey?: string): Promise<TrackedRequest[]> {
    const live: TrackedRequest[] = [];
    for (const { value } of await this.#settings.entries.find(purposeKey)) {
      const tracked = value as TrackedRequest;
      if (this.#timeLeft(tracked) > 0) live.push(tracked);
      else await this.get(tracked.request.id);
    }
    return live;
  }

  async get(id: string): Promise<TrackedRequest | undefined> {
    return (await this.change(id, () => undefined)).tracked;
  }

  /** False if its id is taken, or if one of the entries to write with it has changed. */
  async add(tracked: TrackedRequest, ...others: StoreEntry[]): Promise<boolean> {
    const isAdded = await this.#settings.entries.write([entryOf(undefined, tracked), ...others]);
    if (isAdded) this.#announce(tracked);
    return isAdded;
  }

  /** Stores what `step` makes of a request, if anything. One that has run out is closed instead. */
  async change(
    id: string,
    step: (tracked: TrackedRequest) => TrackedRequest | undefined,
  ): Promise<Change> {
    const { entries } = this.#settings;
    for (;;) {
      const [entry] = await entries.read([keyOf(id)]);
      if (!entry) return { isMade: false };
      const current = entry.value as TrackedRequest;
      const hasLapsed = !current.isClosed && this.#timeLeft(current) <= 0;
      const next = hasLapsed ? closed(current, { status: "expired" }) : step(current);
      if (!next) return { tracked: current, isMade: false };

      if (await entries.write([entryOf(entry, next)])) {
        if (next.request !== current.request) this.#announce(next);
        return { tracked: next, isMade: !hasLapsed };
      }
    }
  }

  /** Adds a request, and gives what `onAnswer` does once it is approved or closed. */
  async waitFor<Result>(
    tracked: TrackedRequest,
    signal: AbortSignal | undefined,
    onAnswer: () => Promise<Result>,
  ): Promise<Result> {
    const { id } = tracked.request;
    const waiter = deferred<undefined>();
    const giveUp = (): void => waiter.resolve(undefined);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", giveUp);
    this.#waiters.set(id, waiter);
    try {
      await this.add(tracked);
      await waiter.promise;
      signal?.throwIfAborted();
      return await onAnswer();
    } finally {
      signal?.removeEventListener("abort", giveUp);
      this.#waiters.delete(id);
    }
  }

  /** Whether a call in this process waits for the answer. */
  isAwaited(id: string): boolean {
    return this.#waiters.has(id);
  }

  #announce(tracked: TrackedRequest): void {
    this.#watch(tracked);
    const { request } = tracked;
    if (tracked.isClosed || request.approval) this.#waiters.get(request.id)?.resolve(undefined);
    this.#settings.onRequest(request);
  }

  /** The timer is for the interface and for a waiting call. Every use reads the clock for itself. */
  #watch(tracked: TrackedRequest): void {
    const { id, approval } = tracked.request;
    clearTimeout(this.#timers.get(id));
    this.#timers.delete(id);
    if (tracked.isClosed || !this.#settings.waitsForAnswers) return;

    const isWaiting = this.isAwaited(id) && !approval;
    const longest = isWaiting ? POLL_MS : LONGEST_TIMER_MS;
    const timer = setTimeout(() => this.#look(tracked), Math.min(this.#timeLeft(tracked), longest));
    this.#timers.set(id, timer);
    // Only a call that is waiting should keep a Node process alive.
    if (!isWaiting) (timer as { unref?: () => void }).unref?.();
  }

  async #look(known: TrackedRequest): Promise<void> {
    const { id, status } = known.request;
    const timer = this.#timers.get(id);
    let latest = known;
    try {
      latest = (await this.get(id)) ?? closed(known, { status: "expired" });
    } catch (error) {
      // The store may be back before the request runs out.
      this.#settings.onError(error);
      if (this.#timeLeft(known) <= 0) latest = closed(known, { status: "expired" });
    }
    const isAnnounced = this.#timers.get(id) !== timer;
    if (isAnnounced) return;
    if (latest.request.status === status) this.#watch(latest);
    else this.#announce(latest);
  }

  #timeLeft({ request }: TrackedRequest): number {
    return Date.parse((request.approval ?? request).expiresAt) - this.#settings.now().getTime();
  }
}
