import type { Party } from "../../../../components/shared/action.ts";
import { isRecord } from "../../core/collections.ts";
import { digestOf } from "../../core/digest.ts";
import type { Settings } from "../settings.ts";
import type { Caller } from "../types.ts";

/** What the SDK passes to a tool's functions, beside the input. */
export interface SdkOptions {
  toolCallId: string;
  messages: readonly unknown[];
  abortSignal?: AbortSignal;
}

/** A person's answer as the browser reports it, with the call that it claims to be for. */
export interface SdkAnswer {
  toolCallId: unknown;
  toolName: unknown;
  input: unknown;
  approved: boolean;
  reason: unknown;
}

function partsOf(message: unknown, type: string): Record<string, unknown>[] {
  const content: unknown[] =
    isRecord(message) && Array.isArray(message.content) ? message.content : [];
  return content.filter(isRecord).filter((part) => part.type === type);
}

/** The answers that the SDK is about to act on: those in the last of its model messages. */
export function answersIn(messages: readonly unknown[]): SdkAnswer[] {
  const responses = partsOf(messages.at(-1), "tool-approval-response");
  if (responses.length === 0) return [];
  const lastBy = (type: string, id: string): Map<string, Record<string, unknown>> =>
    new Map(messages.flatMap((it) => partsOf(it, type)).map((part) => [String(part[id]), part]));
  const requests = lastBy("tool-approval-request", "approvalId");
  const calls = lastBy("tool-call", "toolCallId");

  return responses.map(({ approvalId, approved, reason }) => {
    const toolCallId = requests.get(String(approvalId))?.toolCallId;
    const { toolName, input } = calls.get(String(toolCallId)) ?? {};
    return { toolCallId, toolName, input, approved: Boolean(approved), reason };
  });
}

export function yesIn({ toolCallId, messages = [] }: Partial<SdkOptions>): SdkAnswer | undefined {
  return answersIn(messages).find(
    (it) => it.approved && String(it.toolCallId) === String(toolCallId),
  );
}

/** Another person, purpose or input gives another id, under which nothing is stored. */
export function requestIdOf(
  { principal, onBehalfOf, purpose, scope }: Caller,
  toolCallId: unknown,
  tool: unknown,
  input: unknown,
): string {
  return digestOf([principal, onBehalfOf, purpose, scope, toolCallId, tool, input]).slice(0, 32);
}

/** Who an answer is from. The app says so, never the browser. */
export function personIn({ onBehalfOf, principal }: Caller, { nameOf }: Settings): Party {
  const id = onBehalfOf ?? principal;
  if (id && /^(user|person):./.test(id)) return { id, name: nameOf(id) };
  throw new TypeError(
    'The guard was told of no person, so anyone could answer. Pass who is signed in as `onBehalfOf` or `principal`, such as "user:ann".',
  );
}
