import { generateId, simulateReadableStream } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { dollars, type Order } from "./shop.ts";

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

/** A whole amount, such as 80, 1,000 or 12.50. It does not match the start of "1,00" or "1k". */
const AMOUNT = /refund\s+\$?((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d\d?)?)(?![,.]?\w)/i;

function replyToPerson(text: string): Chunk[] {
  const amount = AMOUNT.exec(text)?.[1]?.replaceAll(",", "");
  const address = /send it to (.+)/i.exec(text)?.[1];
  if (amount) return call("refund", { order, amount: Number(amount) });
  if (address) return call("change_address", { order, address });
  if (/refund/i.test(text)) return say("How much? Write it like this: Refund $12.50");
  if (/track/i.test(text)) return call("send_tracking_link", { order });
  if (/delete/i.test(text)) return call("delete_account", {});
  if (/order/i.test(text)) return call("get_order", { order });
  return say("I follow a script, and don’t know that one. Try one of the suggestions.");
}

function replyTo(prompt: Prompt): Chunk[] {
  const parts = prompt.at(-1)?.content;
  const last = typeof parts === "string" ? undefined : parts?.at(-1);
  if (last?.type !== "tool-result") return replyToPerson(last?.type === "text" ? last.text : "");

  const { toolName, output } = last;
  if (output.type === "execution-denied") {
    const note = output.reason ? ` I have your note: “${output.reason}”` : "";
    return say(`All right, I have left it as it is.${note}`);
  }
  if (output.type === "text") return say("That had already been done.");
  if (output.type !== "json") return say("I couldn’t do that.");
  if (toolName !== "get_order") return say("That’s done.");
  const { item, address, refunded } = output.value as unknown as Order;
  return say(`Your ${item} is on its way to ${address}. You have had ${dollars(refunded)} back.`);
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
