import { RequestWatcher } from "./request-watcher.ts";
import type { Settings } from "./settings.ts";
import { revised, type StoreEntry } from "./store.ts";
import { closed, timeLeft, type TrackedRequest } from "./tracked-request.ts";

export interface Change {
  /** The request as it now stands. Absent when there is no such request. */
  tracked?: TrackedRequest;
  isMade: boolean;
}

const keyOf = (id: string): string => `request:${id}`;

/**
 * A call looks for approvals under its purpose key. Unanswered requests are in a group apart, so
 * that a call never has to read them.
 */
function groupOf({ isClosed, keys, request: { approval } }: TrackedRequest): string | undefined {
  if (isClosed) return undefined;
  return approval ? keys.purpose : "unanswered";
}

function entryOf(current: StoreEntry | undefined, tracked: TrackedRequest): StoreEntry {
  const { id, approval, status, expiresAt } = tracked.request;
  const entry = { ...revised(current, keyOf(id), tracked), group: groupOf(tracked) };
  return approval || status === "declined" ? entry : { ...entry, expiresAt };
}

/**
 * Reads and changes requests in the store. A change is written only over the revision that it was
 * made from, so when two changes race, the second is made again from the result of the first.
 */
export class RequestStore {
  readonly watcher: RequestWatcher;
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.watcher = new RequestWatcher(settings, {
      get: (id) => this.get(id),
      readAll: async (ids) =>
        (await settings.entries.read(ids.map(keyOf))).map(({ value }) => value as TrackedRequest),
    });
  }

  /** The requests that are waiting or have a valid approval: all, or those approved under one purpose key. */
  async open(purposeKey?: string): Promise<TrackedRequest[]> {
    const { entries, now } = this.#settings;
    await entries.prune?.(now());
    const open: TrackedRequest[] = [];
    for (const { value } of await entries.find(purposeKey)) {
      const tracked = value as TrackedRequest;
      if (timeLeft(tracked, now()) > 0) open.push(tracked);
      else await this.get(tracked.request.id);
    }
    return open;
  }

  /** Reads a request, and closes it first if it has expired. */
  async get(id: string): Promise<TrackedRequest | undefined> {
    return (await this.change(id, () => undefined)).tracked;
  }

  /** Returns false if its id is taken, or if one of the entries to write with it has changed. */
  async add(tracked: TrackedRequest, ...others: StoreEntry[]): Promise<boolean> {
    const isAdded = await this.#settings.entries.write([entryOf(undefined, tracked), ...others]);
    if (isAdded) this.watcher.report(tracked);
    return isAdded;
  }

  /** Stores what `edit` returns, if anything. A request that has expired is closed instead. */
  async change(
    id: string,
    edit: (tracked: TrackedRequest) => TrackedRequest | undefined,
  ): Promise<Change> {
    const { entries, now } = this.#settings;
    for (;;) {
      const [entry] = await entries.read([keyOf(id)]);
      if (!entry) return { isMade: false };
      const current = entry.value as TrackedRequest;
      const hasExpired = !current.isClosed && timeLeft(current, now()) <= 0;
      const next = hasExpired ? closed(current, { status: "expired" }) : edit(current);
      if (!next) return { tracked: current, isMade: false };

      if (await entries.write([entryOf(entry, next)])) {
        if (next.request !== current.request) this.watcher.report(next);
        return { tracked: next, isMade: !hasExpired };
      }
    }
  }
}
