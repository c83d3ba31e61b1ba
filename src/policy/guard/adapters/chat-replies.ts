import type { Receipt } from "../../../../components/action-receipt/data.ts";
import { digestOf } from "../../core/digest.ts";
import { canonical } from "../../core/engine/compile.ts";
import type { Settings } from "../settings.ts";
import { update } from "../store.ts";

// An auto call runs with no question, so a browser that loses the reply knows nothing about it.
// The store therefore lists the receipts of each reply, under the id of the person's message.

const keyOf = (person: string, messageId: string): string =>
  `sdk-reply:${digestOf([canonical(person), messageId])}`;

/** Call this before the call runs, so that it is listed even if the process dies. */
export function addToReply(
  { entries }: Settings,
  person: string,
  messageId: string,
  receiptId: string,
): Promise<void> {
  return update<string[]>(entries, keyOf(person, messageId), (ids = []) => [...ids, receiptId]);
}

/** The receipts of the calls that ran without asking in reply to a message, oldest first. */
export async function receiptsOfReply(
  { entries, receipts }: Settings,
  person: string,
  messageId: string,
): Promise<Receipt[]> {
  const [entry] = await entries.read([keyOf(person, messageId)]);
  const ids = (entry?.value ?? []) as string[];
  const stored = await Promise.all(ids.map((id) => receipts.get(id)));
  return stored.flatMap((receipt) => (receipt?.decision === "allowed" ? receipt : []));
}
