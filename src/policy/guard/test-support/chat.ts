import * as ai7 from "ai";
import * as ai6 from "ai-6";
import { MockLanguageModelV3 } from "ai-6/test";
import { MockLanguageModelV4 } from "ai/test";
import { expect, vi } from "vitest";
import { z } from "zod";
import {
  createMemoryStore,
  guardChat,
  patternsOf,
  readChatCalls,
  watchChatCalls,
} from "../../index.ts";
import { maya, settled, shop, START } from "./shop.ts";

export const SDKS = [
  ["7", { ai: ai7, MockModel: MockLanguageModelV4 }],
  ["6", { ai: ai6, MockModel: MockLanguageModelV3 }],
];

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };

/** A model that makes the calls in `script.steps`, one list of them for each step, and then stops. */
function scriptedModel(MockModel, script, callId) {
  let count = 0;
  return new MockModel({
    async doStream() {
      const calls = (script.steps.shift() ?? []).map(([toolName, input]) => ({
        type: "tool-call",
        toolCallId: callId ?? `call-${count++}`,
        toolName,
        input: JSON.stringify(input ?? {}),
      }));
      const text = ["start", "delta", "end"].map((it) => ({
        type: `text-${it}`,
        id: "t",
        delta: "OK",
      }));
      const finishReason = { unified: calls.length > 0 ? "tool-calls" : "stop" };
      const finish = { type: "finish", finishReason, usage };
      return { stream: ReadableStream.from([...(calls.length > 0 ? calls : text), finish]) };
    },
  });
}

/**
 * The SDK's own client, wired as the guide says, and a server with a new guard for each HTTP
 * request. `server.fault` is "down" for a server that gets nothing, and "cut" for a lost reply.
 */
export function conversation({ ai, MockModel }, { needsApproval, callId, ...options } = {}) {
  const store = createMemoryStore();
  const execute = vi.fn(() => "output");
  const inputSchema = z.looseObject({});
  const toolOf = (name) => [name, ai.tool({ inputSchema, execute, needsApproval })];
  const tools = Object.fromEntries(["tag", "email", "refund", "delete"].map(toolOf));
  const server = { time: START, person: maya.id, bodies: [], store, steps: [], caller: {} };
  const model = scriptedModel(MockModel, server, callId);
  const guard = () => {
    if (server.fault === "down") throw new TypeError("Failed to fetch");
    return shop({ store: server.store, now: () => new Date(server.time), ...options }).guard;
  };

  async function post(body) {
    const sent = JSON.parse(body).messages;
    const messages = await ai.convertToModelMessages(sent);
    const chat = await guardChat(guard(), tools, {
      messages,
      messageId: sent.findLast(({ role }) => role === "user")?.id,
      purpose: "ticket-7",
      onBehalfOf: server.person,
      delegations: [{ from: server.person, to: "agent:support" }],
      ...server.caller,
    });
    return ai
      .streamText({ model, messages, tools: chat.tools, stopWhen: ai.stepCountIs(5) })
      .toUIMessageStreamResponse({ messageMetadata: chat.messageMetadata });
  }

  async function fetch(_url, { body }) {
    server.bodies.push(body);
    const response = await post(body);
    if (server.fault !== "cut") return response;
    await response.text();
    throw new TypeError("Failed to fetch");
  }

  const state = {
    status: "ready",
    messages: [],
    pushMessage: (message) => state.messages.push(structuredClone(message)),
    replaceMessage: (index, message) => (state.messages[index] = structuredClone(message)),
    snapshot: (value) => structuredClone(value),
  };
  let client;
  /** Keeps only what a page would have stored. */
  function reload() {
    const messages = JSON.parse(JSON.stringify(state.messages));
    Object.assign(state, { messages, status: "ready", error: undefined });
    client = new ai.AbstractChat({
      state,
      transport: new ai.DefaultChatTransport({ fetch }),
      sendAutomaticallyWhen: ai.lastAssistantMessageIsCompleteWithApprovalResponses,
    });
  }
  reload();

  const chat = () => ({
    ...state,
    addToolApprovalResponse: client.addToolApprovalResponse,
    setMessages: (update) => (state.messages = update(state.messages)),
    undo: async (id) => guard().undo(id, { by: maya }),
    read: async (ids) =>
      JSON.parse(JSON.stringify(await readChatCalls(guard(), ids, server.person))),
  });
  /** The props of every tool part in the conversation. */
  const cards = () =>
    state.messages.flatMap((message) =>
      message.parts.filter(ai.isToolUIPart).map((part) => patternsOf(message, part, chat())),
    );

  async function idle() {
    do await settled();
    while (state.status === "submitted" || state.status === "streaming");
    if (!server.fault) expect(state.error).toBeUndefined();
    return cards();
  }

  /** Sends a message, after which the model takes these steps. */
  async function sayInSteps(...steps) {
    server.steps = steps;
    await client.sendMessage({ text: "Please" });
    return idle();
  }

  return {
    server,
    state,
    store,
    execute,
    guard,
    post,
    reload,
    chat,
    cards,
    idle,
    sayInSteps,
    retry: () => client.regenerate().then(idle),
    say: (...calls) => sayInSteps(calls),
    approve: ({ approval }, scope = 0) => (
      approval.onApprove(approval.request.scopes[scope]),
      idle()
    ),
    decline: ({ approval }, note) => (approval.onDecline(note), idle()),
    /** Reads the store once. */
    async refresh() {
      const stop = watchChatCalls(chat());
      await settled();
      stop();
      return cards();
    },
    /** The tool results in the model's latest prompt. */
    toldModel: () =>
      model.doStreamCalls
        .at(-1)
        .prompt.filter(({ role }) => role === "tool")
        .flatMap(({ content }) => content.map(({ output }) => output.value ?? output.reason)),
    roles: () => model.doStreamCalls.at(-1).prompt.map(({ role }) => role),
  };
}

/** A card in a word or two, such as "waiting", "waiting, failed", "done" or "blocked". */
export function stateOf({ approval, receipt, blocked }) {
  if (approval) return [approval.request.status, approval.delivery].filter(Boolean).join(", ");
  return receipt?.receipt.result.status ?? (blocked && "blocked");
}
