import type { Receipt } from "../../../components/action-receipt/data.ts";
import { pageFrom, personOf, type GuardStore, type StoreEntry } from "./store.ts";

/** A store that keeps everything in memory, until the page closes or the process ends. */
export function createMemoryStore(): GuardStore {
  const receipts = new Map<string, Receipt>();
  const entries = new Map<string, StoreEntry>();
  const groups = new Map<string, Set<string>>();
  /** The time at which each key expires, in the order of writing. */
  const expiries = new Map<string, number>();
  const keep = (receipt: Receipt): void => void receipts.set(receipt.id, structuredClone(receipt));
  const entriesAt = (keys: Iterable<string>): StoreEntry[] =>
    structuredClone([...keys].flatMap((key) => entries.get(key) ?? []));

  function leaveGroup(key: string): void {
    const group = entries.get(key)?.group;
    if (!group) return;
    groups.get(group)?.delete(key);
    if (groups.get(group)?.size === 0) groups.delete(group);
  }

  function put(entry: StoreEntry): void {
    const { key, group, expiresAt } = entry;
    if (entries.get(key)?.group !== group) leaveGroup(key);
    if (group) groups.set(group, (groups.get(group) ?? new Set<string>()).add(key));
    expiries.delete(key);
    if (expiresAt) expiries.set(key, Date.parse(expiresAt));
    entries.set(key, entry);
  }

  return {
    save: async (receipt) => keep(receipt),
    async saveIf(receipt, status) {
      const isAsExpected = receipts.get(receipt.id)?.result.status === status;
      if (isAsExpected) keep(receipt);
      return isAsExpected;
    },
    get: async (id) => structuredClone(receipts.get(id)),
    list: async () => structuredClone([...receipts.values()]),
    page: (query = {}) =>
      pageFrom(query, async ({ person, cursor, limit }) => {
        const all = [...receipts.values()];
        const end = cursor === undefined ? all.length : all.findIndex(({ id }) => id === cursor);
        const found = all
          .slice(0, Math.max(end, 0))
          .filter((receipt) => person === undefined || personOf(receipt) === person);
        return structuredClone(found.reverse().slice(0, limit));
      }),

    read: async (keys) => entriesAt(keys),
    find: async (group) =>
      group
        ? entriesAt(groups.get(group) ?? [])
        : structuredClone([...entries.values()].filter((entry) => entry.group)),
    async write(changes) {
      const isNext = ({ key, revision }: StoreEntry): boolean =>
        revision === (entries.get(key)?.revision ?? 0) + 1;
      if (!changes.every(isNext)) return false;
      structuredClone(changes).forEach(put);
      return true;
    },
    async prune(now) {
      // Entries mostly expire in the order of writing, so the search stops at the first valid one.
      for (const [key, time] of expiries) {
        if (time > now.getTime()) return;
        leaveGroup(key);
        entries.delete(key);
        expiries.delete(key);
      }
    },
  };
}
