import type { Receipt } from "../../../components/action-receipt/data.ts";
import type { Party } from "../../../components/shared/action.ts";
import { messageOf } from "../core/input-error.ts";
import type { Settings } from "./settings.ts";
import type { Totals } from "./totals.ts";
import type { Guard } from "./types.ts";
import { checkMayAnswer } from "./who-may-answer.ts";

/** Calls that overlap share one attempt, so both presses of a double click get its result. */
export function createUndo(settings: Settings, totals: Totals): Guard["undo"] {
  const underWay = new Map<string, Promise<Receipt>>();
  return async (id, { by }) => {
    const receipt = await settings.receipts.get(id);
    if (!receipt) throw new Error(`No receipt has the id ${id}, so nothing was undone.`);
    await checkMayAnswer(settings, { by, action: "undo", call: receipt });
    const attempt =
      underWay.get(id) ?? undo(settings, totals, receipt, by).finally(() => underWay.delete(id));
    underWay.set(id, attempt);
    return attempt;
  };
}

async function undo(
  settings: Settings,
  totals: Totals,
  receipt: Receipt,
  by: Party,
): Promise<Receipt> {
  const { receipts } = settings;
  const { id } = receipt;
  const { status } = receipt.result;
  // A process may have died after the undo, before it returned the call's quota.
  if (status === "undone") await totals.giveBack(id).catch(settings.onError);
  if (status === "undone" || status === "undoing") return receipt;

  const details = settings.detailsOf(receipt.capability);
  if (!receipt.reversible || !details.undo) {
    throw new Error(`This call of ${receipt.capability} has no undo, so nothing was changed.`);
  }
  if (status !== "done") {
    throw new Error(
      `Only a call that is done can be undone, and this one is "${status}". Check whether ${receipt.capability} took effect, and reverse it by hand if it did.`,
    );
  }

  const attempt = { by, at: settings.now().toISOString() };
  const at = (next: typeof receipt.result.status, error?: string): Receipt => ({
    ...receipt,
    result: { ...receipt.result, status: next },
    undo: error === undefined ? attempt : { ...attempt, error },
  });

  if (!(await receipts.saveIf(at("undoing"), "done"))) {
    // Another guard started the undo first.
    return (await receipts.get(id)) ?? receipt;
  }
  settings.onReceipt(at("undoing"));
  let outcome = at("undone");
  try {
    await details.undo(structuredClone(receipt));
  } catch (error) {
    outcome = at("done", messageOf(error));
  }
  // The undo has run, so an error from the store must not look like a failed undo.
  try {
    await receipts.save(outcome);
    settings.onReceipt(outcome);
    if (outcome.result.status === "undone") await totals.giveBack(id);
  } catch (error) {
    settings.onError(error);
  }
  return outcome;
}
