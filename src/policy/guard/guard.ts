import { Approvals } from "./approvals.ts";
import { Attempt, type GuardParts } from "./attempt.ts";
import type { Awaitable } from "./awaitable.ts";
import { usesOf } from "./project.ts";
import { toSettings } from "./settings.ts";
import { Totals } from "./totals.ts";
import type { Guard, GuardOptions, SharedGuard, SharedGuardOptions } from "./types.ts";
import { createUndo } from "./undo.ts";

const partsByGuard = new WeakMap<object, GuardParts>();

/** Makes the enforcement point: every call goes through `run`, or through an adapter that uses it. */
export function createGuard(options: SharedGuardOptions): SharedGuard;
export function createGuard(options: GuardOptions): Guard;
export function createGuard(options: GuardOptions): Guard | SharedGuard {
  const settings = toSettings(options);
  const parts = {
    settings,
    approvals: new Approvals(settings),
    totals: new Totals(settings.entries),
  };
  const { approvals, totals } = parts;
  // With a `store` the answer is always a promise, and without one it never is.
  const answer = <Value>(work: () => Awaitable<Value>): Awaitable<Value> =>
    settings.isShared ? (async () => work())() : work();

  const guard = {
    run: (call, action) => new Attempt(parts, call).run(action),
    async canUse(tool, caller) {
      const agent = await settings.currentAgent();
      return usesOf(agent, tool, { ...caller, now: settings.now() }).length > 0;
    },
    approve: (id, given) => approvals.approve(id, given),
    decline: (id, given) => answer(() => approvals.decline(id, given?.by)),
    revoke: (id) => answer(() => approvals.revoke(id)),
    requests: () => answer(() => approvals.list()),
    undo: createUndo(settings, totals),
    receipts: settings.receipts,
  } as Guard;
  partsByGuard.set(guard, parts);
  return guard;
}

/** For an adapter that asks in one HTTP request and runs in the next. A copy of a guard has none. */
export function partsOf(guard: Guard | SharedGuard): GuardParts | undefined {
  return partsByGuard.get(guard);
}
