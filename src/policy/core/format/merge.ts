import type { Path } from "../document.ts";
import { InputError } from "../input-error.ts";
import { isRecord } from "../collections.ts";
import { adoptPolicy, placeIn } from "./read.ts";
import type { Policy } from "./types.ts";

/**
 * Joins policies into one. Lists are added together. Anything else may be set once, or to the same
 * value, so the order of files makes no difference.
 */
export function mergePolicies(policies: readonly Policy[]): Policy | undefined {
  if (policies.length < 2) return policies[0];

  const merged: Record<string, unknown> = {};
  const homes = new Map<string, { policy: Policy; path: Path }>();
  const set = (
    into: object,
    key: string | number,
    value: unknown,
    policy: Policy,
    path: Path,
  ): void => {
    const home = JSON.stringify(path.length > 1 ? [path[0], key] : [key]);
    if (!homes.has(home)) {
      homes.set(home, { policy, path });
      Object.defineProperty(into, key, { value, enumerable: true });
    } else if (JSON.stringify(Reflect.get(into, key)) !== JSON.stringify(value)) {
      const { name, origin } = placeIn(policy, path);
      throw new InputError(
        `Another policy file sets ${name} differently, so the two were not combined. Set it in one.`,
        origin,
      );
    }
  };

  for (const policy of policies) {
    for (const [field, value] of Object.entries(policy)) {
      if (Array.isArray(value)) {
        const list = (merged[field] ??= []) as unknown[];
        value.forEach((item, index) => set(list, list.length, item, policy, [field, index]));
      } else if (isRecord(value)) {
        const record = (merged[field] ??= {}) as object;
        for (const [key, item] of Object.entries(value))
          set(record, key, item, policy, [field, key]);
      } else if (field !== "$schema") {
        set(merged, field, value, policy, [field]);
      }
    }
  }
  return adoptPolicy(merged, (path) => {
    const home = homes.get(JSON.stringify(path.slice(0, 2)));
    return home ? placeIn(home.policy, [...home.path, ...path.slice(2)]) : { name: path.join(".") };
  });
}
