// Stands in for drafts/database.ts, as jsdom has no IndexedDB. The browser tests use the real one.
export const records = new Map();
export const disk = { isFull: false };

export const readRecords = async () => structuredClone([...records.values()]);
export const deleteRecord = async (id) => void records.delete(id);

export async function writeRecord(id, next) {
  if (disk.isFull) throw new DOMException("Full", "QuotaExceededError");
  const record = next(records.get(id));
  records.set(record.id, record);
}
