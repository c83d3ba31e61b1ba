import { generateId, simulateReadableStream } from "ai";
import { MockLanguageModelV4 } from "ai/test";

// A script in place of a model, so that the app needs no key. Any provider's model can replace it.

type Prompt = Parameters<MockLanguageModelV4["doStream"]>[0]["prompt"];
type Stream = Awaited<ReturnType<MockLanguageModelV4["doStream"]>>["stream"];
type Chunk = Stream extends ReadableStream<infer Part> ? Part : never;

const order = 1042;

function call(toolName: string, input: object): Chunk[] {
  return [{ type: "tool-call", toolCallId: generateId(), toolName, input: JSON.stringify(input) }];
}

function say(delta: string): Chunk[] {
  const id = generateId();
  return [
    { type: "text-start", id },
    { type: "text-delta", id, delta },
    { type: "text-end", id },
  ];
}

function replyToPerson(text: string): Chunk[] {
  const [, amount] = /refund \$?(\d+(\.\d\d?)?)/i.exec(text) ?? [];
  const [, address] = /send it to (.+)/i.exec(text) ?? [];
  if (amount) return call("refund", { order, amount: Number(amount) });
  if (address) return call("change_address", { order, address });
  if (/delete/i.test(text)) return call("delete_account", {});
  if (/order/i.test(text)) return call("get_order", { order });
  return say("I follow a script, and don’t know that one. Try one of the suggestions.");
}

function replyTo(prompt: Prompt): Chunk[] {
  const parts = prompt.at(-1)?.content;
  const last = typeof parts === "string" ? undefined : parts?.at(-1);
  if (last?.type !== "tool-result") return replyToPerson(last?.type === "text" ? last.text : "");

  const { toolName, output } = last;
  if (output.type === "execution-denied") return say("All right, I have left it as it is.");
  if (output.type !== "json") return say("I couldn’t do that.");
  if (toolName !== "get_order") return say("That’s done.");
  const { item, address, refunded } = output.value as Record<string, unknown>;
  return say(`Your ${item} is on its way to ${address}. You have had $${refunded} back.`);
}

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

export const model = new MockLanguageModelV4({
  async doStream({ prompt }) {
    const reply = replyTo(prompt);
    const unified = reply[0]?.type === "tool-call" ? "tool-calls" : "stop";
    const finish: Chunk = { type: "finish", finishReason: { unified, raw: undefined }, usage };
    return { stream: simulateReadableStream({ chunks: [...reply, finish] }) };
  },
});
