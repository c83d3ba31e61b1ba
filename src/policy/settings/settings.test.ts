import { afterEach, expect, test, vi } from "vitest";
import { applySettings, createSettingsClient, decide, defineAgent } from "../index.ts";

const policy = {
  version: 1,
  rules: [
    { tool: "tag", tier: "auto", text: "Tag a ticket" },
    { tool: "merge", tier: "auto", text: "Merge tickets" },
    { tool: "refund", tier: "ask", text: "Refund a customer" },
  ],
};
const agentOf = (...names) => defineAgent({ tools: names.map((name) => ({ name })), policy });
const overWire = (value) => JSON.parse(JSON.stringify(value));

afterEach(() => vi.useRealTimers());

/** A settings page and its route, wired as the guide says. */
async function openPage(server = { agent: agentOf("tag", "refund") }) {
  vi.useFakeTimers();
  const send = vi.fn(async (request) => {
    if (server.isDown) throw new Error("The server is down.");
    const { view, toSave } = applySettings(server.agent, server.saved, overWire(request));
    if (toSave) server.saved = overWire(toSave);
    return overWire(view);
  });
  const client = createSettingsClient(send);
  const close = client.subscribe(() => {});
  await vi.advanceTimersByTimeAsync(0);

  const now = client.getSnapshot;
  const row = (tool) => now().statement.capabilities.find(({ toolId }) => toolId === tool);
  const choose = (tool, tier) => now().chooser.onChoose(row(tool).id, tier);
  const tierOf = (tool) =>
    decide(server.agent, { tool, choices: server.saved?.choices, now: 0 }).tier;
  return { server, send, client, close, now, row, choose, tierOf };
}

test("a person agrees once, however often they press Enable", async () => {
  const { now, send } = await openPage();
  expect(now()).toMatchObject({ isEnabled: false, statement: { status: "ready" } });
  await Promise.all([now().statement.onEnable(), now().statement.onEnable()]);
  expect(now()).toMatchObject({ isEnabled: true, statement: { onEnable: undefined } });
  expect(send.mock.calls.filter(([{ agree }]) => agree)).toHaveLength(1);
});

test("a choice is enforced, leaves the agent enabled, and can be taken back", async () => {
  const { now, row, choose, tierOf } = await openPage();
  await now().statement.onEnable();
  now().statement.onEditPermissions(row("tag").id);
  expect(now().chooser.capability.text).toBe("Tag a ticket");

  await choose("tag", "never");
  expect(row("tag")).toMatchObject({ tier: "never", policyTier: "auto" });
  expect([tierOf("tag"), tierOf("refund"), now().isEnabled]).toEqual(["never", "ask", true]);

  await choose("tag", undefined);
  await choose("refund", "auto");
  expect([tierOf("tag"), tierOf("refund")]).toEqual(["auto", "ask"]);
});

test("choices made in two tabs are both kept", async () => {
  const first = await openPage();
  const second = await openPage(first.server);
  await first.choose("tag", "ask");
  await second.choose("refund", "never");
  await first.client.check();
  expect([first.row("tag").tier, first.row("refund").tier]).toEqual(["ask", "never"]);
});

test("a new tool makes the list stale, and Refresh marks its row until the person agrees", async () => {
  const { server, now, row, choose, tierOf } = await openPage();
  await now().statement.onEnable();
  await choose("tag", "ask");
  server.agent = agentOf("tag", "refund", "merge");
  await vi.advanceTimersByTimeAsync(30_000);
  expect(now()).toMatchObject({ isEnabled: false, statement: { status: "stale" } });
  expect(row("merge")).toBeUndefined();

  await now().statement.onRefresh();
  expect([row("merge").sinceAgreed, row("refund").sinceAgreed]).toEqual(["new", undefined]);
  await now().statement.onEnable();
  expect([now().isEnabled, now().statement.changes, row("merge").sinceAgreed]).toEqual([
    true,
    undefined,
    undefined,
  ]);
  expect(tierOf("tag")).toBe("ask");
});

test("nothing is saved from a list that has gone stale unseen", async () => {
  const { server, now, choose } = await openPage();
  server.agent = agentOf("tag", "refund", "merge");
  await now().statement.onEnable();
  await expect(choose("tag", "ask")).rejects.toThrow("out of date");
  expect([now().statement.status, server.saved]).toEqual(["stale", undefined]);
});

test("a choice whose row has gone is named, and is dropped only when the person agrees", async () => {
  const { server, now, choose } = await openPage();
  await now().statement.onEnable();
  await choose("tag", "never");
  server.agent = agentOf("refund");
  await now().statement.onRefresh();
  await choose("refund", "never");
  expect(now().statement.unappliedChoices).toMatchObject([{ text: "Tag a ticket", tier: "never" }]);
  await now().statement.onEnable();
  expect(now().statement.unappliedChoices).toEqual([]);
  expect(Object.keys(server.saved.choices)).toHaveLength(1);
});

test("a server that is down is an error, and never a stale list", async () => {
  const { server, client, now, choose } = await openPage({ agent: agentOf("tag"), isDown: true });
  expect(now()).toMatchObject({ isEnabled: undefined, statement: { status: "error" } });
  server.isDown = false;
  await now().statement.onRefresh();

  server.isDown = true;
  await client.check();
  await now().statement.onEnable();
  await expect(choose("tag", "ask")).rejects.toThrow("The server is down.");
  expect(now().statement).toMatchObject({
    status: "ready",
    enabling: false,
    enableError: "The server is down.",
  });
});

test("the checks stop when the last subscriber leaves", async () => {
  const { close, send } = await openPage();
  close();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(send).toHaveBeenCalledOnce();
});

test("a fingerprint that was stored by itself still enables the agent", () => {
  const agent = agentOf("tag");
  const { fingerprint } = applySettings(agent, null, {}).view;
  const { view, toSave } = applySettings(agent, { version: 1, agreed: { fingerprint } }, {});
  expect([view.isEnabled, toSave]).toEqual([true, undefined]);
});

test("bad input is refused with its cause", () => {
  const agent = agentOf("tag");
  const { fingerprint, statement } = applySettings(agent, undefined, {}).view;
  const choosing = (choice) => () => applySettings(agent, undefined, { fingerprint, choice });
  expect(choosing({ id: statement.capabilities[0].id, tier: "often" })).toThrow("choice.tier");
  expect(choosing({ id: "__proto__", tier: "ask" })).toThrow('has no row "__proto__"');
  expect(() => applySettings(agent, undefined, null)).toThrow("The settings request was refused");
  expect(() => applySettings(agent, { version: 2 }, {})).toThrow("version");
});
