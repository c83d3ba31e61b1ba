import type { Receipt, ReceiptStatus } from "../../../components/action-receipt/data.ts";
import { canonical } from "../core/engine/compile.ts";

/** Where a guard keeps its receipts. */
export interface ReceiptStore {
  /** Stores a receipt in place of any with the same id. Resolves only once it is safely stored. */
  save(receipt: Receipt): Promise<void>;
  /** The latest state of one receipt. */
  get(id: string): Promise<Receipt | undefined>;
  /** The latest state of every receipt, in the order they were first saved. */
  list(): Promise<Receipt[]>;
  /**
   * Saves only if the stored receipt has this status, in one atomic step. Returns whether it saved.
   * This stops two guards on one store from running the same undo.
   */
  saveIf(receipt: Receipt, status: ReceiptStatus): Promise<boolean>;
}

export interface ReceiptQuery {
  /** Only the calls made on behalf of this principal, or by it for itself. */
  person?: string;
  /** The `next` value of the previous page. */
  cursor?: string;
  /** The most receipts to return. The default is 50. */
  limit?: number;
}

export interface ReceiptPage {
  /** Newest first. */
  receipts: Receipt[];
  /** Absent on the last page. */
  next?: string;
}

/** A request or a total, as JSON data that only the guard reads. */
export interface StoreEntry {
  key: string;
  /** How many times this key has been written, starting at 1. */
  revision: number;
  /** The name under which `find` returns the entry. */
  group?: string;
  value: unknown;
  /** An ISO time after which the guard no longer needs the entry. */
  expiresAt?: string;
}

/** Where guards keep everything that they share: requests, approvals, totals and receipts. */
export interface GuardStore extends ReceiptStore {
  page(query?: ReceiptQuery): Promise<ReceiptPage>;
  /** The entries that exist under these keys, in any order. */
  read(keys: readonly string[]): Promise<StoreEntry[]>;
  /** The entries of one group, or of every group, oldest first. */
  find(group?: string): Promise<StoreEntry[]>;
  /**
   * Writes every entry and returns true, if each has the next revision of its key. Otherwise it
   * writes none and returns false. The check and the write are one atomic step.
   */
  write(entries: readonly StoreEntry[]): Promise<boolean>;
  /** Deletes entries whose `expiresAt` has passed. It is called often, so it must be cheap. */
  prune?(now: Date): Promise<void>;
}

export type EntryStore = Pick<GuardStore, "read" | "find" | "write" | "prune">;

/** The next revision of an entry, for `write`. `current` is absent for a new key. */
export function revised(current: StoreEntry | undefined, key: string, value: unknown): StoreEntry {
  return { key, revision: (current?.revision ?? 0) + 1, value };
}

/** Changes the value under a key. If another write comes in between, it starts again from that. */
export async function update<Value>(
  entries: EntryStore,
  key: string,
  change: (current?: Value) => Value,
  expiresAt?: string,
): Promise<void> {
  for (;;) {
    const [entry] = await entries.read([key]);
    const next = revised(entry, key, change(entry?.value as Value | undefined));
    if (await entries.write([{ ...next, expiresAt }])) return;
  }
}

export function personOf({ onBehalfOf, actor }: Receipt): string {
  return canonical((onBehalfOf?.[0] ?? actor).id);
}

/** Makes a page from `newest`, which gives up to `limit` receipts from before the cursor's. */
export async function pageFrom(
  { person, cursor, limit = 50 }: ReceiptQuery,
  newest: (query: ReceiptQuery) => Promise<Receipt[]>,
): Promise<ReceiptPage> {
  if (!Number.isSafeInteger(limit) || limit < 1) {
    throw new RangeError(`limit is ${limit}, so no page was read. Pass a whole number above 0.`);
  }
  const found = await newest({ person: person && canonical(person), cursor, limit: limit + 1 });
  const receipts = found.slice(0, limit);
  return found.length > limit ? { receipts, next: receipts.at(-1)?.id } : { receipts };
}
