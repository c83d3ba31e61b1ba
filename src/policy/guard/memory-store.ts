import type { Receipt } from "../../../components/action-receipt/data.ts";
import { pageFrom, personOf, type GuardStore, type StoreEntry } from "./store.ts";

/** A store that lasts as long as the page or the process. */
export function createMemoryStore(): GuardStore {
  const receipts = new Map<string, Receipt>();
  const entries = new Map<string, StoreEntry>();
  const grouped = new Map<string, StoreEntry>();
  const keep = (receipt: Receipt): void => void receipts.set(receipt.id, structuredClone(receipt));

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

    read: async (keys) => structuredClone(keys.flatMap((key) => entries.get(key) ?? [])),
    find: async (group) =>
      structuredClone([...grouped.values()].filter((it) => !group || it.group === group)),
    async write(changes) {
      const isNext = ({ key, revision }: StoreEntry): boolean =>
        revision === (entries.get(key)?.revision ?? 0) + 1;
      if (!changes.every(isNext)) return false;
      for (const entry of structuredClone(changes)) {
        entries.set(entry.key, entry);
        if (entry.group) grouped.set(entry.key, entry);
        else grouped.delete(entry.key);
      }
      return true;
    },
  };
}
