import { isRecord } from "../../core/collections.ts";
import { atOnce } from "../at-once.ts";
import type { Caller } from "../types.ts";

/** A caller, or a function that returns the caller at the time of each call. */
export type CallerSource = Caller | (() => Caller);

export function callerFrom(source: CallerSource): Caller {
  const caller = atOnce(typeof source === "function" ? source() : source, "The caller");
  // The guard would treat any other value as the default principal.
  if (isRecord(caller)) return caller;
  throw new TypeError(
    'The caller is not an object, so the call did not run. Pass an object such as { principal: "user:ann" }.',
  );
}

/**
 * A live view of `source` in which each entry is wrapped as it is read. A copy would miss the
 * tools that are added later, to the source or to the view.
 */
export function wrapEach<Entries extends object>(
  source: Entries,
  wrap: (name: string, entry: never) => unknown,
): Entries {
  const wrapped = new Map<string, { entry: unknown; wrapper: unknown }>();
  const has = (name: string | symbol): name is string =>
    typeof name === "string" && Object.hasOwn(source, name);

  function read(name: string): unknown {
    const entry: unknown = Reflect.get(source, name);
    if (wrapped.get(name)?.entry !== entry) {
      wrapped.set(name, { entry, wrapper: entry && wrap(name, entry as never) });
    }
    return wrapped.get(name)?.wrapper;
  }

  // An entry that can't be guarded throws now, and not in the middle of a conversation.
  Object.keys(source).forEach(read);

  return new Proxy({} as Entries, {
    get: (empty, name) => (has(name) ? read(name) : Reflect.get(empty, name)),
    has: (_empty, name) => has(name),
    ownKeys: () => Object.keys(source),
    getOwnPropertyDescriptor: (_empty, name) =>
      has(name)
        ? { value: read(name), enumerable: true, configurable: true, writable: true }
        : undefined,
    set: (_empty, name, entry) => Reflect.set(source, name, entry),
    deleteProperty: (_empty, name) => Reflect.deleteProperty(source, name),
  });
}
