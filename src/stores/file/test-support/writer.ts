import { receipt } from "../../../policy/guard/test-support/receipt.ts";
import { createFileStore } from "../../node.ts";

// Saves large receipts until it is killed, and prints each id once the store has acknowledged it.
const [file, name] = process.argv.slice(2);
const store = createFileStore(file);
const input = { note: "é".repeat(100_000) };
let count = 0;

async function keepSaving() {
  for (;;) {
    const id = `${name}-${count++}`;
    await store.save(receipt(id, { input }));
    process.stdout.write(`${id}\n`);
  }
}

await Promise.all([keepSaving(), keepSaving(), keepSaving()]);
