import * as ai7 from "ai";
import * as ai6 from "ai-6";
import { MockLanguageModelV3 } from "ai-6/test";
import { MockLanguageModelV4 } from "ai/test";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { guardAiTools } from "../../index.ts";
import { maya, shop } from "../test-support/shop.ts";

const { generateText, jsonSchema, stepCountIs, tool } = ai7;
const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const turn = (content, unified) => ({ content, finishReason: { unified }, usage, warnings: [] });

/** Has a scripted model make these calls in one turn, and gives back what it is told of them. */
async function converse(tools, calls, more) {
  const parts = Object.entries(calls).map(([toolName, input]) => ({
    type: "tool-call",
    toolCallId: toolName,
    toolName,
    input: JSON.stringify(input),
  }));
  const model = new MockLanguageModelV4({
    doGenerate: [turn(parts, "tool-calls"), turn([{ type: "text", text: "Done" }], "stop")],
  });
  await generateText({ model, tools, prompt: "Help", stopWhen: stepCountIs(2), ...more });
  const results = model.doGenerateCalls[1].prompt.at(-1).content;
  return Object.fromEntries(results.map(({ toolName, output }) => [toolName, output.value]));
}

const toolOf = (execute, inputSchema = z.looseObject({})) => tool({ inputSchema, execute });

test("in one batch auto runs at once, ask waits, and the model is told why never did not", async () => {
  const ran = [];
  const onRequest = ({ id, status }) =>
    status === "waiting" && vi.waitUntil(() => ran[0]).then(() => guard.approve(id, { by: maya }));
  const { guard } = shop({ onRequest });
  const named = (name) => [name, toolOf(() => `call ${ran.push(name)}`)];
  const tools = guardAiTools(guard, Object.fromEntries(["email", "lookup", "delete"].map(named)));

  expect(await converse(tools, { email: {}, lookup: {}, delete: {} })).toEqual({
    lookup: "call 1",
    email: "call 2",
    delete: expect.stringContaining("delete did not run. A rule forbids this."),
  });
  expect(ran).toEqual(["lookup", "email"]);
});

test("an approval that the guard did not ask for does not get a call past it", async () => {
  const execute = vi.fn();
  const tools = guardAiTools(shop().guard, { email: toolOf(execute) });
  const told = await converse(tools, { email: {} }, { toolApproval: { email: "approved" } });
  expect(told.email).toContain("A person has to approve it first.");
  expect(execute).not.toHaveBeenCalled();
});

describe.each([
  ["7", ai7, MockLanguageModelV4],
  ["6", ai6, MockLanguageModelV3],
])("a tool with needsApproval, on AI SDK %s", (_version, ai, MockModel) => {
  const asMaya = { onBehalfOf: maya.id, delegations: [{ from: maya.id, to: "agent:support" }] };

  /** The model calls one tool. `approve` then sends the history back with an approval, as a browser does. */
  async function asked(toolName, input, { guard = shop().guard, caller = asMaya } = {}) {
    const execute = vi.fn(() => "output");
    const asking = ai.tool({ inputSchema: z.looseObject({}), needsApproval: true, execute });
    const generate = (answer, messages, through = guard) =>
      ai.generateText({
        model: new MockModel({ doGenerate: answer }),
        tools: guardAiTools(through, { [toolName]: asking }, caller),
        messages: [{ role: "user", content: "Help" }, ...messages],
      });
    const call = { type: "tool-call", toolCallId: "1", toolName, input: JSON.stringify(input) };
    const { content, response } = await generate(turn([call], "tool-calls"), []);

    function approve({ edit = (text) => text, through } = {}) {
      const approval = { type: "tool-approval-response", approvalId: content[1].approvalId };
      const history = JSON.parse(edit(JSON.stringify(response.messages)));
      const answer = { role: "tool", content: [{ ...approval, approved: true }] };
      return generate(turn([], "stop"), [...history, answer], through);
    }
    return { guard, execute, outcome: content[1], approve };
  }

  test("runs once after the person's approval, however often that is sent", async () => {
    const { guard, execute, approve } = await asked("email", { to: "ada" });
    expect(execute).not.toHaveBeenCalled();
    await approve();
    expect(await guard.receipts.list()).toMatchObject([
      { confirmation: { by: { id: maya.id } }, result: { status: "done" } },
    ]);
    await approve();
    expect(execute).toHaveBeenCalledOnce();
  });

  test("asks again when a provider repeats the call with the same id", async () => {
    const first = await asked("email", { to: "ada" });
    await first.approve();
    const second = await asked("email", { to: "ada" }, { guard: first.guard });
    expect(second.outcome.type).toBe("tool-approval-request");
    await first.approve();
    await second.approve();
    expect([first, second].map(({ execute }) => execute.mock.calls.length)).toEqual([1, 1]);
  });

  test("asks nobody when it is over its limit", async () => {
    const { guard, execute, outcome } = await asked("refund", { amount: 4800 });
    expect(outcome).toMatchObject({ type: "tool-error" });
    expect(outcome.error.blocked.change.kind).toBe("move-limit");
    expect(await guard.receipts.list()).toHaveLength(1);
    expect(execute).not.toHaveBeenCalled();
  });

  test("does not run on an approval for another input", async () => {
    const { guard, execute, approve } = await asked("email", { to: "ada" });
    await approve({ edit: (history) => history.replace("ada", "eve") });
    expect((await guard.receipts.list()).at(-1)).toMatchObject({
      input: { to: "eve" },
      reason: { code: "unapproved" },
    });
    expect(execute).not.toHaveBeenCalled();
  });

  test("does not run on an approval from nobody, and the developer is told why", async () => {
    const onError = vi.fn();
    const { execute, approve } = await asked("email", {}, { ...shop({ onError }), caller: {} });
    await approve();
    expect(onError.mock.calls[0][0].message).toContain("names no person");
    expect(execute).not.toHaveBeenCalled();
  });

  test("still asks about an auto call, whose approval needs no stored request", async () => {
    const { execute, outcome, approve } = await asked("tag", {}, { caller: {} });
    expect(outcome.type).toBe("tool-approval-request");
    await approve({ through: shop().guard });
    expect(execute).toHaveBeenCalledOnce();
  });
});

test("tools added later, to either object, are guarded", async () => {
  const [execute, source] = [vi.fn(), {}];
  const tools = guardAiTools(shop().guard, source);
  source.delete = toolOf(execute);
  tools.email = toolOf(execute);
  const told = await converse({ ...tools }, { delete: {}, email: {} });
  expect(Object.values(told)).toEqual(Array(2).fill(expect.stringContaining("did not run")));
  expect(execute).not.toHaveBeenCalled();
});

test("a streaming tool still streams, and is done only when it ends", async () => {
  const { guard } = shop();
  const streaming = toolOf(async function* () {
    yield "half";
    yield "whole";
  });
  const tools = guardAiTools(guard, { tag: streaming, delete: streaming });
  const status = async () => (await guard.receipts.list())[0].result.status;
  const seen = [];
  for await (const part of tools.tag.execute({})) seen.push(part, await status());
  expect([...seen, await status()]).toEqual(["half", "unknown", "whole", "unknown", "done"]);
  expect(await converse(tools, { tag: {}, delete: {} })).toEqual({
    tag: "whole",
    delete: expect.stringContaining("did not run"),
  });
});

test.each([
  [
    "Zod",
    z.object({
      pin: z.string().meta({ writeOnly: true }),
      at: z.string().transform((text) => new Date(text)),
    }),
  ],
  ["JSON", jsonSchema({ type: "object", properties: { pin: { writeOnly: true } } })],
])("a secret in a %s schema stays out of the receipt", async (_name, schema) => {
  const { guard } = shop();
  const tools = guardAiTools(guard, { tag: toolOf(({ pin }) => pin, schema) });
  const at = "2026-09-02T00:00:00.000Z";
  expect(await converse(tools, { tag: { pin: "4471", at } })).toEqual({ tag: "4471" });
  expect((await guard.receipts.list())[0].input).toEqual({ at });
});

test("a tool that runs elsewhere is refused, rather than left unguarded", () => {
  expect(() => guardAiTools(shop().guard, { search: toolOf(undefined) })).toThrow(
    "search has no execute function",
  );
});
