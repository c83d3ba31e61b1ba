// IndexedDB, because a tool list can be larger than localStorage allows.
const NAME = "upfront-playground";
const STORE = "drafts";

let connection: Promise<IDBDatabase> | undefined;

function connect(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function transact<Result>(
  mode: IDBTransactionMode,
  act: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  const transaction = (await (connection ??= connect())).transaction(STORE, mode);
  const request = act(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export const readRecords = (): Promise<unknown[]> =>
  transact("readonly", (store) => store.getAll());

/** Reads the record with this id, and stores what `next` returns for it. No other tab can write in between. */
export const writeRecord = (id: string, next: (stored: unknown) => object): Promise<unknown> =>
  transact("readwrite", (store) => {
    const request = store.get(id);
    request.onsuccess = () => store.put(next(request.result));
    return request;
  });

export const deleteRecord = (id: string): Promise<undefined> =>
  transact("readwrite", (store) => store.delete(id));
