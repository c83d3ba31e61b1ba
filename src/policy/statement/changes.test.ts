import { expect, test } from "vitest";
import { buildStatement } from "../index.ts";
import { agentWith } from "../test-support/agents.ts";
import { NOW } from "../test-support/arbitraries.ts";

const text = "Refund a customer";
const refund = (tier, more) => ({ tool: "refund", tier, text, ...more });
const usd = (bounds) => ({ limit: { input: "amount", currency: "USD", ...bounds } });
const upTo = (max) => refund("auto", { ...usd({ max }), otherwise: "ask" });
const perDay = (max) => refund("auto", { total: { max, per: "day" } });
const colleagues = (...matches) =>
  refund("auto", {
    limit: { input: "to", matches },
    limitText: "Only for colleagues",
    otherwise: "ask",
  });
const notInCash = refund("never", { limit: { input: "method", is: "cash" } });

const statementOf = (rules, tools, agreed) =>
  buildStatement(agentWith({ rules }, tools).agent, { now: NOW, agreed });

function compare([rules, tools], [newRules, newTools]) {
  const agreed = JSON.parse(JSON.stringify(statementOf(rules, tools).agreement));
  const { capabilities, changes } = statementOf(newRules, newTools, agreed);
  const marked = capabilities.filter(({ sinceAgreed }) => sinceAgreed);
  return { ...changes, marks: marked.map(({ id, sinceAgreed }) => `${id} ${sinceAgreed}`) };
}

test.each([
  ["ask became auto", [refund("ask")], [refund("auto")], ["refund freer"]],
  ["auto became ask", [refund("auto")], [refund("ask")], []],
  ["a limit went up", [upTo(50)], [upTo(500)], ["refund freer"]],
  ["a limit went down", [upTo(50)], [upTo(20)], []],
  [
    "a limit became inclusive",
    [refund("auto", usd({ below: 50 }))],
    [refund("auto", usd({ max: 50 }))],
    ["refund freer"],
  ],
  ["a limit was removed", [upTo(50)], [refund("auto")], ["refund freer"]],
  ["everything now asks", [upTo(50)], [refund("ask")], []],
  [
    "a ban starts higher",
    [upTo(50), refund("never", usd({ above: 900 }))],
    [upTo(50), refund("never", usd({ above: 5000 }))],
    ["refund:ask freer"],
  ],
  ["an exception was removed", [refund("auto"), notInCash], [refund("auto")], ["refund freer"]],
  ["an exception was added", [refund("auto")], [refund("auto"), notInCash], ["refund:never new"]],
  ["a total went up", [perDay(5)], [perDay(50)], ["refund freer"]],
  ["a total went down", [perDay(5)], [perDay(2)], []],
  [
    "a total that asks past it went down",
    [{ ...perDay(5), otherwise: "ask" }],
    [{ ...perDay(2), otherwise: "ask" }],
    [],
  ],
  ["a total was removed", [perDay(5)], [refund("auto")], ["refund freer"]],
  [
    "the condition changed under the same words",
    [colleagues("*@acme.com")],
    [colleagues("*@acme.com", "*@client.com")],
    ["refund freer"],
  ],
])("%s", (_, before, after, marks) => {
  expect(compare([before], [after])).toMatchObject({ marks, noRowChanged: false });
});

const reading = { tool: "get_*", tier: "auto", text: "Look up an order" };
const rules = [reading, refund("ask"), { tool: "cancel", tier: "ask", text: "Cancel an order" }];

test("a new tool's row is new, and a row that gains a tool is freer", () => {
  expect(
    compare([rules, ["get_order"]], [rules, ["get_order", "get_item", "cancel"]]).marks,
  ).toEqual(["get_item+get_order freer", "cancel new"]);
});

test("a row is removed only when none of its tools is left", () => {
  expect(compare([rules, ["get_order", "get_item", "cancel"]], [rules, ["get_item"]])).toEqual({
    marks: [],
    removed: [{ id: "cancel", text: "Cancel an order" }],
    noRowChanged: false,
  });
});

test("a reworded description changes no row", () => {
  const tools = (description) => [{ name: "refund", description }];
  expect(compare([[upTo(50)], tools("Refunds.")], [[upTo(50)], tools("Pays back.")])).toEqual({
    marks: [],
    removed: [],
    noRowChanged: true,
  });
});

test("a current agreement, or a fingerprint stored by itself, gives no comparison", () => {
  const { agreement, fingerprint } = statementOf([upTo(50)]);
  expect(statementOf([upTo(50)], undefined, agreement)).toEqual(statementOf([upTo(50)]));
  expect(statementOf([upTo(500)], undefined, { fingerprint })).toEqual(statementOf([upTo(500)]));
});

test("an agreement of an unknown version is refused", () => {
  const agreed = { ...statementOf([upTo(50)]).agreement, version: 2 };
  expect(() => statementOf([upTo(50)], undefined, agreed)).toThrow(
    "The stored agreement was refused: version must be 1",
  );
});
