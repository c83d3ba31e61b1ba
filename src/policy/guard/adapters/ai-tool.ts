import { jsonSchemaOf } from "../../readers/tools/ai-sdk.ts";
import { deferred } from "../deferred.ts";
import type { GuardedCall } from "../types.ts";
import { callerFrom, type CallerSource } from "./wrap-each.ts";

/** What the SDK passes to a tool's functions, after the input. */
export interface SdkOptions {
  toolCallId: string;
  messages: readonly unknown[];
  abortSignal?: AbortSignal;
}

/** The parts of the SDK's tool that the guard uses, so that `ai` is not a dependency. */
export interface SdkTool {
  inputSchema?: unknown;
  needsApproval?: boolean | ((input: unknown, options: SdkOptions) => boolean | Promise<boolean>);
  execute?: (input: unknown, options: SdkOptions) => unknown;
}

export type Action = (input: unknown) => unknown;

export async function asksByItself(
  { needsApproval }: SdkTool,
  input: unknown,
  options: SdkOptions,
): Promise<boolean> {
  return Boolean(
    typeof needsApproval === "function" ? await needsApproval(input, options) : needsApproval,
  );
}

/** Returns a function that turns the SDK's arguments into a call for the guard. */
export function callMaker(
  name: string,
  tool: SdkTool,
  caller: CallerSource,
): (input: unknown, options?: SdkOptions) => Promise<GuardedCall> {
  let schema: Promise<unknown> | undefined;
  return async (input, options) => ({
    ...callerFrom(caller),
    tool: name,
    input,
    inputSchema: await (schema ??= Promise.resolve(jsonSchemaOf(tool.inputSchema))),
    signal: options?.abortSignal,
  });
}

/** Returns a copy of the tool whose `execute` runs only when `run` calls its action. */
export function runThrough(
  name: string,
  tool: SdkTool,
  run: (input: unknown, options: SdkOptions, action: Action) => Promise<unknown>,
): SdkTool {
  const execute = tool.execute?.bind(tool);
  if (!execute) {
    throw new TypeError(
      `${name} has no execute function, so it runs in the browser or at the provider, where this guard can't stop it. Leave it out here, and call guard.run where it runs.`,
    );
  }
  // The SDK checks at once whether `execute` returned a stream, before the guard has decided.
  if (Object.prototype.toString.call(tool.execute) === "[object AsyncGeneratorFunction]") {
    return {
      ...tool,
      async *execute(input, options) {
        yield* stream(
          (action) => run(input, options, action),
          (checked) => execute(checked, options) as Stream,
        );
      },
    };
  }
  return {
    ...tool,
    execute: (input, options) =>
      run(input, options, (checked) => lastOf(execute(checked, options))),
  };
}

type Stream = AsyncIterable<unknown>;

async function lastOf(output: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(output))) return output;
  let last: unknown;
  for await (last of output as Stream);
  return last;
}

/** Yields each part as it arrives. If the reader stops early, the call's outcome stays unknown. */
async function* stream(
  run: (action: Action) => Promise<unknown>,
  start: (input: unknown) => Stream,
): Stream {
  const allowed = deferred<unknown>();
  const ended = deferred<unknown>();
  const recorded = run((input) => {
    allowed.resolve(input);
    return ended.promise;
  });
  const input = await Promise.race([allowed.promise, recorded]);
  try {
    let last: unknown;
    for await (last of start(input)) yield last;
    ended.resolve(last);
  } catch (error) {
    ended.reject(error);
  }
  await recorded;
}
