import type { BlockedCall } from "../../../components/blocked-notice/data.ts";
import { judge } from "../core/decide.ts";
import { digestOf } from "../core/digest.ts";
import { inWholeUnits } from "../core/engine/limit-words.ts";
import { add, fits, type Charge } from "../core/engine/totals.ts";
import type { Agent, Call, Decision } from "../core/model.ts";
import { revised, type EntryStore, type StoreEntry } from "./store.ts";

/** Amounts, by the key of the total that each is added to. */
type Amounts = Record<string, number>;

/** A call, decided against its totals as they stood. */
export interface Ruling {
  decision: Decision;
  /** What is left of the total that refused it. */
  allowance?: BlockedCall["allowance"];
  amounts: Amounts;
  /** The totals as they were read. */
  entries: StoreEntry[];
}

/** Raising `max` or moving the rule keeps the count. So does any edit to a rule with an id. */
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

/** How much of each total is used. */
export class Totals {
  readonly #store: EntryStore;
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(store: EntryStore) {
    this.#store = store;
  }

  async rule(agent: Agent, call: Call): Promise<Ruling> {
    const { decision: ifRoom, charges } = judge(agent, call, () => true);
    if (ifRoom.tier === "never" || charges.length === 0) {
      return { decision: ifRoom, amounts: {}, entries: [] };
    }
    const entries = await this.#store.read(charges.map(keyOf));
    const used = (charge: Charge): number => usedIn(entries, keyOf(charge));
    const hasRoom = (charge: Charge): boolean => fits(charge, used(charge));
    const fitting = charges.filter(hasRoom);
    const past = charges.filter((charge) => !fitting.includes(charge));
    const decision = past.length === 0 ? ifRoom : judge(agent, call, hasRoom).decision;
    const full = past.find(({ clause }) => clause.rule?.name === decision.rule?.name);
    const amounts = fitting.map((charge) => [keyOf(charge), charge.amount]);
    const allowance = full && allowanceOf(full, used(full));
    return { decision, allowance, amounts: Object.fromEntries(amounts), entries };
  }

  /**
   * Takes the room that `rule` finds for a call. If another call takes some in between, nothing is
   * written and `rule` is asked again. Calls in this process take turns, so they seldom clash.
   */
  reserve(receiptId: string, expected: Ruling, rule: () => Promise<Ruling>): Promise<void> {
    return this.#inTurn(Object.keys(expected.amounts).join(), async () => {
      for (;;) {
        const { amounts, entries } = await rule();
        const totals = adding(entries, amounts, 1);
        if (totals.length === 0) return;
        const reservation = revised(undefined, reservationKey(receiptId), amounts);
        if (await this.#store.write([...totals, reservation])) return;
      }
    });
  }

  /** Returns what a call reserved to the totals that it came from, once. */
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
