import { deferred, type Deferred } from "./deferred.ts";
import type { Settings } from "./settings.ts";
import { closed, timeLeft, type TrackedRequest } from "./tracked-request.ts";

const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** How often waiting calls look for answers that another guard stored. */
const POLL_MS = 500;

type Timer = ReturnType<typeof setTimeout>;

interface RequestReader {
  get(id: string): Promise<TrackedRequest | undefined>;
  readAll(ids: string[]): Promise<TrackedRequest[]>;
}

/** Tells `onRequest`, and the calls that wait in this guard, when a request changes or expires. */
export class RequestWatcher {
  readonly #settings: Settings;
  readonly #reader: RequestReader;
  readonly #waiters = new Map<string, Deferred<TrackedRequest | undefined>>();
  /** Each open request as it was last reported, with the timer for its expiry. */
  readonly #watched = new Map<string, { tracked: TrackedRequest; timer: Timer }>();
  #pollTimer?: Timer;

  constructor(settings: Settings, reader: RequestReader) {
    this.#settings = settings;
    this.#reader = reader;
  }

  /** Calls `ask`, waits until the request is approved or closed, then calls `onAnswer` with it. */
  async waitFor(
    id: string,
    signal: AbortSignal | undefined,
    ask: () => Promise<unknown>,
    onAnswer: (tracked?: TrackedRequest) => Promise<void>,
  ): Promise<void> {
    const waiter = deferred<TrackedRequest | undefined>();
    const stopWaiting = (): void => waiter.resolve(undefined);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", stopWaiting);
    this.#waiters.set(id, waiter);
    try {
      await ask();
      this.#schedulePoll();
      const answered = await waiter.promise;
      signal?.throwIfAborted();
      await onAnswer(answered);
    } finally {
      signal?.removeEventListener("abort", stopWaiting);
      this.#waiters.delete(id);
    }
  }

  /** Whether a call in this guard is waiting for the answer. */
  isAwaited(id: string): boolean {
    return this.#waiters.has(id);
  }

  report(tracked: TrackedRequest): void {
    this.#watch(tracked);
    const { request } = tracked;
    if (tracked.isClosed || request.approval) this.#waiters.get(request.id)?.resolve(tracked);
    this.#settings.onRequest(request);
  }

  /** The timer only reports an expiry. Code that uses a request checks the clock itself. */
  #watch(tracked: TrackedRequest): void {
    const { id, approval } = tracked.request;
    clearTimeout(this.#watched.get(id)?.timer);
    this.#watched.delete(id);
    if (tracked.isClosed || !this.#settings.waitsForAnswers) return;

    const delay = Math.min(timeLeft(tracked, this.#settings.now()), LONGEST_TIMER_MS);
    const timer = setTimeout(() => this.#refresh(id), delay);
    this.#watched.set(id, { tracked, timer });
    // Only a call that is waiting should keep a Node process alive.
    if (approval || !this.isAwaited(id)) unref(timer);
  }

  async #refresh(id: string): Promise<void> {
    const watched = this.#watched.get(id);
    if (!watched) return;
    const known = watched.tracked;
    const expired = closed(known, { status: "expired" });
    let latest: TrackedRequest;
    try {
      latest = (await this.#reader.get(id)) ?? expired;
    } catch (error) {
      // The store may be back before the request expires.
      this.#settings.onError(error);
      latest = timeLeft(known, this.#settings.now()) > 0 ? known : expired;
    }
    const wasReportedMeanwhile = this.#watched.get(id) !== watched;
    if (wasReportedMeanwhile) return;
    if (latest.request.status === known.request.status) this.#watch(latest);
    else this.report(latest);
  }

  #schedulePoll(): void {
    if (this.#pollTimer || !this.#settings.isShared || this.#waiters.size === 0) return;
    this.#pollTimer = setTimeout(async () => {
      await this.#poll().catch(this.#settings.onError);
      this.#pollTimer = undefined;
      this.#schedulePoll();
    }, POLL_MS);
    unref(this.#pollTimer);
  }

  /** One read serves all the waiting calls, so that they do not fill a database's connections. */
  async #poll(): Promise<void> {
    const ids = [...this.#waiters.keys()];
    if (ids.length === 0) return;
    const stored = new Map((await this.#reader.readAll(ids)).map((it) => [it.request.id, it]));
    for (const id of ids) {
      const [latest, known] = [stored.get(id), this.#watched.get(id)?.tracked];
      const isUnchanged = latest && latest.request.status === known?.request.status;
      if (!isUnchanged || timeLeft(latest, this.#settings.now()) <= 0) await this.#refresh(id);
    }
  }
}

/** A browser's timer is a number, and has no `unref`. */
function unref(timer: Timer): void {
  (timer as { unref?: () => void }).unref?.();
}
