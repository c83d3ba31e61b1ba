import { asHostName, mcpParts } from "../core/qualified-name.ts";
import { own } from "../core/collections.ts";
import type { Agent } from "../core/model.ts";
import { atOnce } from "./at-once.ts";
import { createMemoryStore } from "./memory-store.ts";
import type { EntryStore } from "./store.ts";
import type { GuardOptions, ToolDetails } from "./types.ts";
import { uncheckedRules } from "./unchecked-rules.ts";

const MINUTE_MS = 60_000;

/** A guard's options with their defaults, and with listeners that cannot disturb a call. */
export interface Settings extends Required<
  Omit<GuardOptions, "agent" | "store" | "details" | "stepUp" | "revokeAt">
> {
  currentAgent: () => Agent | Promise<Agent>;
  detailsOf: (tool: string) => ToolDetails;
  stepUp: GuardOptions["stepUp"];
  revokeAt: GuardOptions["revokeAt"];
  waitsForAnswers: boolean;
  entries: EntryStore;
}

export function toSettings(options: GuardOptions): Settings {
  const { agent, details = {}, store = createMemoryStore(), onError = console.error } = options;
  if (typeof agent !== "function" && !Array.isArray(agent?.tools)) {
    throw new TypeError(
      "createGuard got no agent, so it has nothing to enforce. Pass `agent`, made by defineAgent or readAgent.",
    );
  }
  if (options.store && options.receipts) {
    throw new TypeError(
      "createGuard got both `store` and `receipts`. A store keeps the receipts too, so pass one.",
    );
  }
  if (typeof store?.write !== "function") {
    throw new TypeError(
      "This `store` can't keep requests and totals. Use createPostgresStore or createMemoryStore, or pass it as `receipts`.",
    );
  }

  if (options.receipts && typeof options.receipts.saveIf !== "function") {
    throw new TypeError(
      "This `receipts` store has no `saveIf`, so two guards could both undo the same call. Add `saveIf(receipt, status)` to it.",
    );
  }

  const isolated =
    <Value>(listener?: (value: Value) => unknown) =>
    (value: Value): void => {
      if (listener) (async () => listener(structuredClone(value)))().catch(onError);
    };

  const reported = new Set<string>();
  const seen = new WeakSet<object>();
  const reviewed = (current: Agent): Agent => {
    if (!current.policy || seen.has(current.policy)) return current;
    seen.add(current.policy);
    for (const fault of uncheckedRules(current, details)) {
      if (!reported.has(fault.message)) onError(fault);
      reported.add(fault.message);
    }
    return current;
  };
  if (typeof agent !== "function") reviewed(agent);

  return {
    currentAgent: typeof agent === "function" ? async () => reviewed(await agent()) : () => agent,
    detailsOf: (tool) => own(details, tool) ?? underServersName(details, tool) ?? {},
    receipts: options.receipts ?? store,
    entries: store,
    onRequest: isolated(options.onRequest),
    onReceipt: isolated(options.onReceipt),
    onBlocked: isolated(options.onBlocked),
    onError,
    waitsForAnswers: options.onRequest !== undefined,
    stepUp: options.stepUp,
    holdPreviews: options.holdPreviews ?? false,
    nameOf(id) {
      // A name is only for show, and a receipt must not be lost for want of one.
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

/** Beside a host's files, a server's `refund` goes by `mcp__shop__refund`. */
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
