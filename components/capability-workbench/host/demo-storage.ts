import { targetKey } from "../identity";
import type { WorkbenchItem } from "../types";

const VERSION = 1;

interface DemoStorage {
  read: () => readonly WorkbenchItem[];
  write: (items: readonly WorkbenchItem[]) => void;
  clear: () => void;
  /** Does nothing once something newer has been written. */
  undoClear: () => void;
  /** Listens for other writes to the same key. Returns a function that unsubscribes. */
  watch: (onChange: () => void) => () => void;
}

interface Stored {
  version?: unknown;
  documents?: Omit<WorkbenchItem, "enabled">[];
  /** The keys of the items that are off, kept apart from their documents. */
  disabled?: string[];
}

/** The browser tells other tabs and frames of a write, but not the page that made it. */
const watchersInPage = new Set<(key: string, writer: DemoStorage) => void>();

/** Keeps items in `localStorage` under `key`, or in memory when there is no key. */
export function createDemoStorage(seed: readonly WorkbenchItem[], key?: string): DemoStorage {
  let memory: string | null = null;
  let cleared: string | null = null;

  const getText = () => (key ? localStorage.getItem(key) : memory);
  const setText = (text: string | null) => {
    if (!key) {
      memory = text;
      return;
    }
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    for (const watcher of watchersInPage) watcher(key, storage);
  };

  const storage: DemoStorage = {
    read() {
      const text = getText();
      return text === null ? seed : parse(text, key);
    },
    write(items) {
      cleared = null;
      setText(
        JSON.stringify({
          version: VERSION,
          documents: items.map((item) => ({ ...item, enabled: undefined })),
          disabled: items.filter((item) => !item.enabled).map(targetKey),
        }),
      );
    },
    clear() {
      cleared = getText() ?? cleared;
      setText(null);
    },
    undoClear() {
      if (getText() === null) setText(cleared);
    },
    watch(onChange) {
      if (!key) return () => {};
      const inPage = (changed: string, writer: DemoStorage) => {
        if (changed === key && writer !== storage) onChange();
      };
      const elsewhere = (event: StorageEvent) => {
        // No key means that all of the storage was cleared.
        if ((event.key ?? key) === key) onChange();
      };
      watchersInPage.add(inPage);
      addEventListener("storage", elsewhere);
      return () => {
        watchersInPage.delete(inPage);
        removeEventListener("storage", elsewhere);
      };
    },
  };
  return storage;
}

function parse(text: string, key?: string): WorkbenchItem[] {
  const unreadable = (error: string) =>
    new Error(`The demo data in "${key}" ${error}, so it is left as it is. Reset the demo.`);

  let stored: Stored;
  try {
    stored = Object(JSON.parse(text)) as Stored;
  } catch {
    throw unreadable("is not JSON");
  }
  const { version, documents, disabled } = stored;
  if (version !== VERSION)
    throw unreadable(`has version ${JSON.stringify(version)}, not ${VERSION}`);
  const isWhole = Array.isArray(documents) && documents.every((item) => item?.document);
  if (!isWhole || !Array.isArray(disabled)) throw unreadable("is incomplete");

  const off = new Set(disabled);
  return documents.map((item) => ({ ...item, enabled: !off.has(targetKey(item)) }));
}
