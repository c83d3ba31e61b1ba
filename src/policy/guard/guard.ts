import { Approvals } from "./approvals.ts";
import { Attempt, type GuardParts } from "./attempt.ts";
import { usesOf } from "./project.ts";
import { toSettings } from "./settings.ts";
import { Totals } from "./totals.ts";
import type { Guard, GuardOptions } from "./types.ts";
import { createUndo } from "./undo.ts";

const partsByGuard = new WeakMap<object, GuardParts>();

/** Makes the enforcement point: every call goes through `run`, or through an adapter that uses it. */
export function createGuard(options: GuardOptions): Guard {
  const settings = toSettings(options);
  const parts = {
    settings,
    approvals: new Approvals(settings),
    totals: new Totals(settings.entries),
  };
  const { approvals, totals } = parts;

  const guard: Guard = {
    run: (call, action) => new Attempt(parts, call).run(action),
    async canUse(tool, caller) {
      const agent = await settings.currentAgent();
      return usesOf(agent, tool, { ...caller, now: settings.now() }).length > 0;
    },
    approve: (id, given) => approvals.approve(id, given),
    decline: (id, given) => approvals.decline(id, given?.by),
    revoke: (id) => approvals.revoke(id),
    requests: () => approvals.list(),
    undo: createUndo(settings, totals),
    receipts: settings.receipts,
  };
  partsByGuard.set(guard, parts);
  return guard;
}

/** For an adapter that asks in one HTTP request and runs in the next. A copy of a guard has none. */
export function partsOf(guard: Guard): GuardParts | undefined {
  return partsByGuard.get(guard);
}
