import { resolve } from "node:path";
import type { Receipt } from "../../../components/action-receipt/data.ts";
import type { ReceiptStore } from "../../policy/guard/store.ts";
import { createAppender } from "./append.ts";
import { whileLocked } from "./lock.ts";
import { readReceipts } from "./read.ts";

export interface FileStoreOptions {
  /** Called for each half-written line that is skipped. The default is `process.emitWarning`. */
  onWarning?: (message: string) => void;
}

/**
 * A durable store in one JSON Lines file. Every save adds a line and is flushed to disk before it
 * resolves. No line is ever rewritten, so a crash can damage only a save that had not resolved.
 */
export function createFileStore(path: string, options: FileStoreOptions = {}): ReceiptStore {
  const file = resolve(path);
  const append = createAppender(file);
  const { onWarning = (message: string) => process.emitWarning(message) } = options;
  const warned = new Set<string>();
  const warnOnce = (message: string): void => {
    if (!warned.has(message)) onWarning(message);
    warned.add(message);
  };

  // A mistyped path must not add receipts to another kind of file, so check the first line.
  let checked: Promise<void> | undefined;
  async function checkIsReceiptFile(): Promise<void> {
    const receipts = readReceipts(file, warnOnce);
    try {
      await receipts.next();
      await receipts.return(undefined);
    } catch (error) {
      checked = undefined;
      throw error;
    }
  }

  const store: ReceiptStore = {
    async save({ version, ...rest }) {
      // The version goes first, so that the reader can recognise a half-written receipt.
      const line = JSON.stringify({ version, ...rest });
      await (checked ??= checkIsReceiptFile());
      await append(line);
    },
    saveIf: (receipt, status) =>
      whileLocked(file, receipt.id, async () => {
        const isAsExpected = (await store.get(receipt.id))?.result.status === status;
        if (isAsExpected) await store.save(receipt);
        return isAsExpected;
      }),
    async get(id) {
      let latest: Receipt | undefined;
      for await (const receipt of readReceipts(file, warnOnce)) {
        if (receipt.id === id) latest = receipt;
      }
      return latest;
    },
    async list() {
      const latest = new Map<string, Receipt>();
      for await (const receipt of readReceipts(file, warnOnce)) latest.set(receipt.id, receipt);
      return [...latest.values()];
    },
  };
  return store;
}
