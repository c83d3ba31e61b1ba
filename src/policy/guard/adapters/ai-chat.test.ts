import * as ai7 from "ai";
import * as ai6 from "ai-6";
import { MockLanguageModelV3 } from "ai-6/test";
import { MockLanguageModelV4 } from "ai/test";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { createMemoryStore, guardChat, patternsOf } from "../../index.ts";
import { maya, shop, START } from "../test-support/shop.ts";

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };

describe.each([
  ["7", ai7, MockLanguageModelV4],
  ["6", ai6, MockLanguageModelV3],
])("AI SDK %s", (_version, ai, MockModel) => {
  /** The SDK's own client, and a server that has a new guard for each HTTP request. */
  function conversation({ needsApproval, ...options } = {}) {
    const store = createMemoryStore();
    const execute = vi.fn(() => "output");
    const inputSchema = z.looseObject({});
    const toolOf = (name) => [name, ai.tool({ inputSchema, execute, needsApproval })];
    const tools = Object.fromEntries(["tag", "email", "refund", "delete"].map(toolOf));
    const server = { time: START, person: maya.id, bodies: [], store };
    const guard = () =>
      shop({ store: server.store, now: () => new Date(server.time), ...options }).guard;

    // It makes the calls that the user's message lists, and then stops.
    let calls = 0;
    const model = new MockModel({
      async doStream({ prompt }) {
        const { role, content } = prompt.at(-1);
        const chunks = (role === "user" ? JSON.parse(content[0].text) : []).map(
          ([toolName, input]) => ({
            type: "tool-call",
            toolCallId: `call-${calls++}`,
            toolName,
            input: JSON.stringify(input ?? {}),
          }),
        );
        const finishReason = { unified: chunks.length > 0 ? "tool-calls" : "stop" };
        return {
          stream: ReadableStream.from([...chunks, { type: "finish", finishReason, usage }]),
        };
      },
    });

    async function post(body) {
      const messages = await ai.convertToModelMessages(JSON.parse(body).messages);
      const chat = await guardChat(guard(), tools, {
        messages,
        purpose: "ticket-7",
        onBehalfOf: server.person,
        delegations: [{ from: server.person, to: "agent:support" }],
      });
      return ai
        .streamText({ model, messages, tools: chat.tools, stopWhen: ai.stepCountIs(2) })
        .toUIMessageStreamResponse({ messageMetadata: chat.messageMetadata });
    }

    const state = {
      status: "ready",
      messages: [],
      pushMessage: (message) => state.messages.push(structuredClone(message)),
      replaceMessage: (index, message) => (state.messages[index] = structuredClone(message)),
      snapshot: (value) => structuredClone(value),
    };
    const fetch = (_url, { body }) => (server.bodies.push(body), post(body));
    const client = new ai.AbstractChat({
      state,
      transport: new ai.DefaultChatTransport({ fetch }),
    });
    const actions = {
      addToolApprovalResponse: client.addToolApprovalResponse,
      setMessages: (update) => (state.messages = update(state.messages)),
      undo: (id) => guard().undo(id, { by: maya }),
    };
    const shown = () => {
      expect(state.error).toBeUndefined();
      const message = state.messages.at(-1);
      return message.parts.filter(ai.isToolUIPart).map((it) => patternsOf(message, it, actions));
    };
    const send = async (message) => (await client.sendMessage(message), shown());
    const say = (...list) => send({ text: JSON.stringify(list) });
    return { say, send, shown, post, server, state, store, execute };
  }

  async function approved(call, options) {
    const it = conversation(options);
    const [{ approval }] = await it.say(call);
    await approval.onApprove(approval.request.scopes[0]);
    return it;
  }
  const toolPart = ({ messages }) => messages.at(-1).parts.find(ai.isToolUIPart);

  test("in one batch auto runs, ask asks, and never or over a limit is put to nobody", async () => {
    const { say, execute } = conversation();
    expect(await say(["tag"], ["email"], ["delete"], ["refund", { amount: 4800 }])).toMatchObject([
      { receipt: { variant: "compact", receipt: { result: { status: "done" } } } },
      { approval: { request: { status: "waiting", capability: "email" } } },
      { blocked: { blocked: { capability: "delete" } } },
      { blocked: { blocked: { change: { kind: "move-limit" } } } },
    ]);
    expect(execute).toHaveBeenCalledOnce();
  });

  test("a yes runs the call once, however often its HTTP request is sent", async () => {
    const { send, shown, post, server, store, execute } = await approved(["email", { to: "ada" }]);
    expect(shown()[0].approval.request.status).toBe("working");
    const outcome = { confirmation: { by: { id: maya.id } }, result: { status: "done" } };
    expect(await send()).toMatchObject([{ receipt: { receipt: outcome } }]);
    expect(await store.list()).toMatchObject([outcome]);

    expect(await (await post(server.bodies.at(-1))).text()).toContain("already used");
    expect(execute).toHaveBeenCalledOnce();
    expect((await store.list())[0]).toMatchObject(outcome);
  });

  test("copies of a yes that race run the call once", async () => {
    const { post, state, execute } = await approved(["email"]);
    const body = JSON.stringify({ messages: state.messages });
    await Promise.all([1, 2, 3, 4].map(async () => (await post(body)).text()));
    expect(execute).toHaveBeenCalledOnce();
  });

  test("a no is recorded with who said it, and can't be turned into a yes", async () => {
    const { say, send, post, server, store, execute } = conversation();
    await (await say(["email"]))[0].approval.onDecline();
    const declinedBy = { id: maya.id };
    expect(await send()).toMatchObject([
      { approval: { request: { status: "declined", declinedBy } } },
    ]);
    expect(await store.list()).toMatchObject([{ reason: { code: "declined" }, declinedBy }]);

    const turned = server.bodies.at(-1).replace('"approved":false', '"approved":true');
    expect(await (await post(turned)).text()).toContain("A person declined it.");
    expect(execute).not.toHaveBeenCalled();
  });

  test.each([
    ["another input", ({ state }) => (toolPart(state).input.to = "eve"), "not for this call"],
    ["another call", ({ state }) => (toolPart(state).toolCallId = "x"), "not for this call"],
    ["an auto tool", ({ state }) => (toolPart(state).type = "tool-tag"), "not for this call"],
    ["another person", ({ server }) => (server.person = "user:eve"), "not for this call"],
    ["a later time", ({ server }) => (server.time += 600_000), "Nobody answered in time"],
  ])("a yes does not count for %s", async (_name, change, reason) => {
    const it = await approved(["email", { to: "ada" }]);
    change(it);
    expect((await it.send())[0].blocked.blocked.reason.text).toContain(reason);
    expect(it.execute).not.toHaveBeenCalled();
  });

  test("after a yes for the purpose, the next call does not ask", async () => {
    const { say, send, execute } = conversation();
    const [{ approval }] = await say(["email", { to: "ada" }]);
    await approval.onApprove(approval.request.scopes[1]);
    await send();
    const [{ receipt }] = await say(["email", { to: "sam" }]);
    expect(receipt.receipt.confirmation.scope).toBe("purpose");
    expect(execute).toHaveBeenCalledTimes(2);
  });

  test.each([[true], [() => true]])(
    "a tool's own needsApproval asks for an auto call, and not for a never call",
    async (needsApproval) => {
      const { say, send } = await approved(["tag"], { needsApproval });
      expect((await send())[0].receipt.receipt.confirmation.by.id).toBe(maya.id);
      expect((await say(["delete"]))[0].blocked.blocked.reason.code).toBe("policy");
    },
  );

  test("a yes that fails its step-up runs nothing", async () => {
    const { send, execute } = await approved(["refund", { amount: 5 }], { stepUp: () => false });
    expect((await send())[0].blocked.blocked.reason.code).toBe("unapproved");
    expect(execute).not.toHaveBeenCalled();
  });

  test("a yes runs nothing while the store is down", async () => {
    const { send, server, store, execute } = await approved(["email"], { onError() {} });
    server.store = { ...store, read: () => Promise.reject(new Error("It is down.")) };
    expect((await send())[0].blocked.blocked.reason.text).toContain("It is down.");
    expect(execute).not.toHaveBeenCalled();
  });

  test("an undo changes the receipt in the message", async () => {
    const { say, shown } = conversation({ details: { tag: { undo() {} } } });
    const [{ receipt }] = await say(["tag"]);
    await receipt.onUndo(receipt.receipt.id);
    expect(shown()[0].receipt.receipt.result.status).toBe("undone");
  });
});

test("guardChat needs a person, and model messages", async () => {
  const { guard } = shop();
  await expect(guardChat(guard, {}, { messages: [] })).rejects.toThrow("told of no person");
  const messages = [{ role: "user", parts: [] }];
  await expect(guardChat(guard, {}, { messages, principal: maya.id })).rejects.toThrow(
    "convertToModelMessages",
  );
});
