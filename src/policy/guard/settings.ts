import { asHostName, mcpParts } from "../core/qualified-name.ts";
import { own } from "../core/collections.ts";
import type { Agent } from "../core/model.ts";
import { atOnce } from "./at-once.ts";
import { randomId } from "./id.ts";
import { createMemoryStore } from "./memory-store.ts";
import { startupError } from "./startup-errors.ts";
import type { EntryStore } from "./store.ts";
import type { GuardOptions, ToolDetails } from "./types.ts";

const MINUTE_MS = 60_000;
const SHORTEST_SECRET_KEY = 32;

/** A guard's options with their defaults. The listeners here never throw. */
export interface Settings
  extends
    Pick<GuardOptions, "stepUp" | "canAnswer" | "revokeAt">,
    Required<
      Omit<
        GuardOptions,
        "agent" | "store" | "details" | "secretKey" | "stepUp" | "canAnswer" | "revokeAt"
      >
    > {
  currentAgent: () => Promise<Agent>;
  detailsOf: (tool: string) => ToolDetails;
  waitsForAnswers: boolean;
  entries: EntryStore;
  /** The app passed a `store`, which other guards may also use. */
  isShared: boolean;
  secretKey: () => string;
  warnIfSecretKeyIsLocal: () => void;
}

let processSecretKey: string | undefined;

export function toSettings(options: GuardOptions): Settings {
  checkOptions(options);
  const { agent, details = {}, store = createMemoryStore(), onError = console.error } = options;

  const isolated =
    <Value>(listener?: (value: Value) => unknown) =>
    (value: Value): void => {
      if (listener) (async () => listener(structuredClone(value)))().catch(onError);
    };

  const reported = new Set<string>();
  const reportOnce = (error: Error): void => {
    if (!reported.has(error.message)) onError(error);
    reported.add(error.message);
  };

  const enforceable = new WeakSet<Agent>();
  function check(current: Agent, beforeThrowing?: (error: Error) => void): Agent {
    const error = enforceable.has(current) ? undefined : startupError(current, options);
    if (error) {
      beforeThrowing?.(error);
      throw error;
    }
    enforceable.add(current);
    return current;
  }
  if (typeof agent !== "function") check(agent);

  return {
    // A refused call's error goes to the model, so the developer is told through `onError` too.
    currentAgent: async () =>
      typeof agent === "function" ? check(await agent(), reportOnce) : agent,
    detailsOf: (tool) => own(details, tool) ?? underServersName(details, tool) ?? {},
    receipts: options.receipts ?? store,
    entries: store,
    isShared: options.store !== undefined,
    secretKey: () => options.secretKey ?? (processSecretKey ??= randomId()),
    warnIfSecretKeyIsLocal() {
      if (!options.store || options.secretKey) return;
      reportOnce(
        new Error(
          "A call with a secret input needs approval, and the guard has no `secretKey`, so only this process can use that approval. Pass the same `secretKey` to the guard in every process.",
        ),
      );
    },
    onRequest: isolated(options.onRequest),
    onReceipt: isolated(options.onReceipt),
    onBlocked: isolated(options.onBlocked),
    onError,
    waitsForAnswers: options.onRequest !== undefined,
    stepUp: options.stepUp,
    canAnswer: options.canAnswer,
    holdPreviews: options.holdPreviews ?? false,
    nameOf(id) {
      // A name is only for display, so an error here must not lose the receipt.
      try {
        return atOnce(options.nameOf?.(id), "`nameOf`");
      } catch (error) {
        onError(error);
        return undefined;
      }
    },
    revokeAt: options.revokeAt,
    requestLifetimeMs: lifetime("requestLifetimeMs", options, 10 * MINUTE_MS),
    purposeLifetimeMs: lifetime("purposeLifetimeMs", options, 60 * MINUTE_MS),
    now: options.now ?? (() => new Date()),
  };
}

function checkOptions({ agent, store, receipts, secretKey }: GuardOptions): void {
  if (typeof agent !== "function" && !Array.isArray(agent?.tools)) {
    throw new TypeError(
      "createGuard got no agent, so it has nothing to enforce. Pass `agent`, made by defineAgent or readAgent.",
    );
  }
  if (store !== undefined && typeof store?.write !== "function") {
    throw new TypeError(
      "This `store` can't keep requests and totals. Use createPostgresStore or createMemoryStore, or pass it as `receipts`.",
    );
  }
  if ([store, receipts].some((given) => given && typeof given.saveIf !== "function")) {
    throw new TypeError(
      "The store has no `saveIf`, so two guards could both undo the same call. Add `saveIf(receipt, status)` to it.",
    );
  }
  if (secretKey !== undefined && !(secretKey?.length >= SHORTEST_SECRET_KEY)) {
    throw new RangeError(
      `\`secretKey\` is short enough to guess. Pass at least ${SHORTEST_SECRET_KEY} random characters.`,
    );
  }
}

/** An agent host such as Claude Code calls a server's `refund` tool `mcp__shop__refund`. */
function underServersName(
  details: NonNullable<GuardOptions["details"]>,
  tool: string,
): ToolDetails | undefined {
  const name = mcpParts(tool)?.tool;
  return name ? Object.entries(details).find(([key]) => asHostName(key) === name)?.[1] : undefined;
}

function lifetime(
  name: "requestLifetimeMs" | "purposeLifetimeMs",
  options: GuardOptions,
  fallback: number,
): number {
  const value = options[name] ?? fallback;
  if (value > 0 && Number.isSafeInteger(value)) return value;
  throw new RangeError(
    `${name} is ${value}, but every approval has to expire. Pass a whole number of milliseconds above 0.`,
  );
}
