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
   * Saves only if the stored receipt has this status, as one step, and says whether it did.
   * This stops two guards on one store from running the same undo.
   */
  saveIf(receipt: Receipt, status: ReceiptStatus): Promise<boolean>;
}

export interface ReceiptQuery {
  /** Only the calls made on behalf of this principal, or by it for itself. */
  person?: string;
  /** The `next` of the page before. */
  cursor?: string;
  /** How many at most: 50, unless set. */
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
  /** Counts the writes to this key, from 1. */
  revision: number;
  /** What `find` finds it by. */
  group?: string;
  value: unknown;
}

/** Where guards keep all that they share: requests, approvals, totals and receipts. */
export interface GuardStore extends ReceiptStore {
  page(query?: ReceiptQuery): Promise<ReceiptPage>;
  /** The entries that exist under these keys, in any order. */
  read(keys: readonly string[]): Promise<StoreEntry[]>;
  /** The entries of one group, or of every group, oldest first. */
  find(group?: string): Promise<StoreEntry[]>;
  /** Writes all if each is the next revision of its key, and otherwise none. Says which it did. */
  write(entries: readonly StoreEntry[]): Promise<boolean>;
}

export type EntryStore = Pick<GuardStore, "read" | "find" | "write">;

/** What `write` takes in place of `current`, which is absent for a new key. */
export function revised(current: StoreEntry | undefined, key: string, value: unknown): StoreEntry {
  return { key, revision: (current?.revision ?? 0) + 1, value };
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
