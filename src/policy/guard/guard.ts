import { Approvals } from "./approvals.ts";
import { Attempt, type GuardParts } from "./attempt.ts";
import { usesOf } from "./project.ts";
import { toSettings } from "./settings.ts";
import { Totals } from "./totals.ts";
import type { Guard, GuardOptions } from "./types.ts";
import { createUndo } from "./undo.ts";

const partsByGuard = new WeakMap<object, GuardParts>();

/**
 * Creates a guard, which enforces an agent's rules on each call that goes through `run` or an
 * adapter. Throws an `InputError` if the agent has a rule that the guard could not enforce.
 */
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
    decline: (id, given) => approvals.decline(id, given),
    revoke: (id, given) => approvals.revoke(id, given?.by),
    requests: (query) => approvals.list(query?.person),
    undo: createUndo(settings, totals),
    receipts: settings.receipts,
  };
  partsByGuard.set(guard, parts);
  return guard;
}

/** A guard's internals, for adapters that ask in one HTTP request and run in the next. */
export function partsOf(guard: Guard): GuardParts | undefined {
  return partsByGuard.get(guard);
}
