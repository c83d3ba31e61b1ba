import type { BlockedCall } from "../../../components/blocked-notice/data.ts";
import { judge } from "../statement/decide.ts";
import { digestOf } from "../core/digest.ts";
import { inWholeUnits } from "../core/engine/limit-words.ts";
import { add, fits, type Charge } from "../core/engine/totals.ts";
import type { Agent, Call, Decision } from "../core/model.ts";
import { revised, type EntryStore, type StoreEntry } from "./store.ts";

/** Amounts, by the key of the total that each is added to. */
type Amounts = Record<string, number>;

/** A decision that takes the current totals into account. */
export interface CountedDecision {
  decision: Decision;
  /** What is left of the total that refused it. */
  allowance?: BlockedCall["allowance"];
  /** What the call would add to each total. */
  amounts: Amounts;
  /** The totals as they were read. */
  entries: StoreEntry[];
}

/** The key omits `max` and the rule's position, so that changing them keeps the count. */
function keyOf({ clause: { source }, owner, period }: Charge): string {
  const { id, tool, resource, operation, principal, limit, purpose, scope, data, total } = source;
  const rule = id ?? { tool, resource, operation, principal, limit, purpose, scope, data };
  return `total:${digestOf([rule, total.input, total.per, owner, period])}`;
}

const reservationKey = (receiptId: string): string => `reserved:${receiptId}`;

function usedIn(entries: readonly StoreEntry[], key: string): number {
  return (entries.find((entry) => entry.key === key)?.value as number | undefined) ?? 0;
}

function adding(entries: readonly StoreEntry[], amounts: Amounts, sign: 1 | -1): StoreEntry[] {
  return Object.entries(amounts).map(([key, amount]) => {
    const current = entries.find((entry) => entry.key === key);
    return revised(current, key, add(usedIn(entries, key), sign * amount));
  });
}

function allowanceOf({ clause, period }: Charge, used: number): BlockedCall["allowance"] {
  const { total } = clause.source;
  if (period === undefined) return undefined;
  return {
    remaining: inWholeUnits(Math.max(add(total.max, -used), 0), total),
    max: inWholeUnits(total.max, total),
    currency: total.currency,
    resetsAt: total.per === "purpose" ? undefined : period,
  };
}

/** Keeps count of how much of each total is used. */
export class Totals {
  readonly #store: EntryStore;
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(store: EntryStore) {
    this.#store = store;
  }

  async decide(agent: Agent, call: Call): Promise<CountedDecision> {
    const { decision: ifAllFit, charges } = judge(agent, call, () => true);
    if (ifAllFit.tier === "never" || charges.length === 0) {
      return { decision: ifAllFit, amounts: {}, entries: [] };
    }
    const entries = await this.#store.read(charges.map(keyOf));
    const used = (charge: Charge): number => usedIn(entries, keyOf(charge));
    const hasQuota = (charge: Charge): boolean => fits(charge, used(charge));
    const fitting = charges.filter(hasQuota);
    const exceeded = charges.filter((charge) => !fitting.includes(charge));
    const decision = exceeded.length === 0 ? ifAllFit : judge(agent, call, hasQuota).decision;
    const refusing = exceeded.find(({ clause }) => clause.rule?.name === decision.rule?.name);
    const amounts = fitting.map((charge) => [keyOf(charge), charge.amount]);
    const allowance = refusing && allowanceOf(refusing, used(refusing));
    return { decision, allowance, amounts: Object.fromEntries(amounts), entries };
  }

  /**
   * Reserves the quota that `decide` finds for a call. If another call reserves some in between, nothing
   * is written and `decide` runs again. Calls in this guard take turns, so they seldom conflict.
   */
  reserve(
    receiptId: string,
    expected: CountedDecision,
    decide: () => Promise<CountedDecision>,
  ): Promise<void> {
    return this.#inTurn(Object.keys(expected.amounts).join(), async () => {
      for (;;) {
        const { amounts, entries } = await decide();
        const totals = adding(entries, amounts, 1);
        if (totals.length === 0) return;
        const reservation = revised(undefined, reservationKey(receiptId), amounts);
        if (await this.#store.write([...totals, reservation])) return;
      }
    });
  }

  /** Returns a call's reserved quota to its totals. Calling it again does nothing. */
  async giveBack(receiptId: string): Promise<void> {
    for (;;) {
      const [reservation] = await this.#store.read([reservationKey(receiptId)]);
      const amounts = (reservation?.value ?? {}) as Amounts;
      if (!reservation || Object.keys(amounts).length === 0) return;
      const totals = adding(await this.#store.read(Object.keys(amounts)), amounts, -1);
      if (await this.#store.write([...totals, revised(reservation, reservation.key, {})])) return;
    }
  }

  async #inTurn(queue: string, work: () => Promise<void>): Promise<void> {
    if (!queue) return work();
    const turn = (this.#queues.get(queue) ?? Promise.resolve()).then(work, work);
    this.#queues.set(queue, turn);
    await turn.finally(() => this.#queues.get(queue) === turn && this.#queues.delete(queue));
  }
}
