import type { Guard } from "../types.ts";
import { callerFrom, wrapEach, type CallerSource } from "./wrap-each.ts";

export type ToolFunction = (input: never) => unknown;

export type Guarded<Functions extends Record<string, ToolFunction>> = {
  [Name in keyof Functions]: (
    ...input: Parameters<Functions[Name]>
  ) => Promise<Awaited<ReturnType<Functions[Name]>>>;
};

/**
 * Guards functions that each take one input. Each key is a tool's name. Functions that are added
 * later are guarded too.
 */
export function guardFunctions<Functions extends Record<string, ToolFunction>>(
  guard: Guard,
  functions: Functions,
  caller: CallerSource = {},
): Guarded<Functions> {
  const guarded = wrapEach(functions, (tool, action: (input: unknown) => unknown) => {
    if (typeof action !== "function") {
      throw new TypeError(`${tool} is not a function, so it can't be guarded. Leave it out.`);
    }
    return async (input: unknown, ...others: unknown[]) => {
      if (others.length > 0) {
        throw new TypeError(
          `${tool} got ${others.length + 1} arguments, but the rules can check only one, so it did not run. Pass them as one object.`,
        );
      }
      return guard.run({ ...callerFrom(caller), tool, input }, action.bind(functions));
    };
  });
  return guarded as unknown as Guarded<Functions>;
}
