// @vitest-environment jsdom
import "../../../components/test-support/setup.ts";
import { act, cleanup, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { afterEach, expect, it, vi } from "vitest";
import { buildStatement, decide, project, readAgent } from "upfront-ui/policy";
import policyText from "../support-agent/policy.yaml?raw";
import toolsText from "../support-agent/tools.json?raw";
import { Audit } from "./audit.tsx";
import { GOALS, MAYA, LEAD, PEOPLE, SERVERS, teamAgent } from "./scenario.ts";
import { Exchanges } from "./exchange-view.tsx";
import { callerFor, freshProgress, HelpDesk } from "./help-desk.ts";
import { callOf } from "./script.ts";
import { loadProgress, saveProgress } from "./saved-progress.ts";
import { GoalTools } from "./goal-tools.tsx";
import { Walkthrough } from "./walkthrough.tsx";

const source = await readAgent([
  { name: "tools.json", text: toolsText },
  { name: "policy.yaml", text: policyText },
]);
const builtAt = "2026-12-01T09:30:00Z";
const newDesk = (from = source) => new HelpDesk(from, freshProgress(builtAt));
const receiptsOf = (desk) => desk.getState().exchanges.map(({ receipt }) => receipt);
const statusesOf = (desk) => receiptsOf(desk).map(({ result }) => result.status);

afterEach(() => {
  sessionStorage.clear();
  history.replaceState(null, "", "/");
});

/** Starts an email, and waits until the guard asks about it. */
async function askToEmail(desk, scene) {
  const over = desk.play(scene, callOf("email.send"));
  const request = await vi.waitUntil(() => desk.getState().exchanges.at(-1).request, {
    interval: 1,
    timeout: 20_000,
  });
  return { request, over };
}

it("gives each of two waiting calls its own receipt", async () => {
  const desk = newDesk();
  const first = await askToEmail(desk, "goal");
  const second = await askToEmail(desk, "revoke");
  await desk.guard.approve(first.request.id, { by: MAYA });
  await first.over;
  await desk.guard.decline(second.request.id, { by: MAYA });
  await second.over;

  const results = desk.getState().exchanges.map(({ receipt }) => receipt?.result.status);
  expect(results).toEqual(["done", "refused"]);
});

it("offers to revoke the approval that a call ran under, though another step gave it", async () => {
  const desk = newDesk();
  const { request, over } = await askToEmail(desk, "goal");
  await desk.guard.approve(request.id, { by: MAYA, scope: request.scopes.at(-1) });
  await Promise.all([over, desk.play("revoke", callOf("email.send"))]);

  await act(async () => render(<Exchanges desk={desk} state={desk.getState()} scene="revoke" />));
  await userEvent.click(screen.getByRole("button", { name: "Revoke approval" }));
  expect(await desk.guard.requests()).toEqual([]);
});

it.each(GOALS)("shows each person something different for the goal $name", ({ id }) => {
  const views = PEOPLE.map((person) =>
    project(teamAgent(source, []), { ...callerFor(person), goal: id })
      .map(({ name, visibility }) => `${name} ${visibility}`)
      .join(),
  );
  expect(new Set(views).size).toBe(PEOPLE.length);
});

it("has a policy with no warnings, whoever is signed in and whichever servers are off", () => {
  const everyChoice = SERVERS.reduce(
    (choices, { name }) => choices.flatMap((off) => [off, [...off, name]]),
    [[]],
  );
  expect(everyChoice).toHaveLength(2 ** SERVERS.length);
  const warnings = everyChoice.flatMap((off) =>
    PEOPLE.flatMap((person) => buildStatement(teamAgent(source, off), callerFor(person)).warnings),
  );
  expect([...new Set(warnings)]).toEqual([]);
});

it("asks about a little store credit, and never gives a lot", () => {
  const tierOf = (amount) =>
    decide(teamAgent(source, []), {
      ...callOf("billing.credit", { amount }),
      ...callerFor(MAYA),
      now: builtAt,
    }).tier;
  expect([20, 5000].map(tierOf)).toEqual(["ask", "never"]);
  expect(
    project(teamAgent(source, []), { ...callerFor(MAYA), goal: "handle-refund" }),
  ).toContainEqual(
    expect.objectContaining({
      text: "Give store credit",
      uses: [expect.objectContaining({ tier: "ask" })],
    }),
  );
});

it("gives each of a card's limits its own tier", () => {
  const rules = source.policy.rules.map((rule) =>
    rule.tool === "billing.credit" ? { ...rule, tier: "auto", otherwise: "ask" } : rule,
  );
  const desk = newDesk({ ...source, policy: { ...source.policy, rules } });
  desk.switchServer("store-credit", true);
  desk.set({ goal: "handle-refund" });
  render(<GoalTools desk={desk} state={desk.getState()} scene="goal" />);
  const card = screen.getByText("Give store credit").closest("li");
  expect([...card.querySelectorAll("p")].slice(1).map((line) => line.textContent)).toEqual([
    "Runs on its own Up to $100",
    "Asks first Over $100",
  ]);
});

it.each([
  ["tickets.tag", "tags", []],
  ["tickets.route", "team", "Support"],
])("leaves no receipt Done after %s twice and one undo", async (tool, fact, before) => {
  const desk = newDesk();
  await desk.play("goal", callOf(tool));
  await desk.play("goal", callOf(tool));
  await desk.guard.undo(receiptsOf(desk)[0].id, { by: MAYA });
  expect(statusesOf(desk)).toEqual(["undone", "failed"]);
  expect(desk.getState().ticket[fact]).toEqual(before);
});

it("undoes a receipt's own tag and no other, after a reload too", async () => {
  const before = newDesk();
  await before.play("goal", callOf("tickets.tag", { tag: "one" }));
  await before.play("run", callOf("tickets.tag", { tag: "two" }));
  saveProgress(before.getState());

  const desk = new HelpDesk(source, loadProgress());
  await desk.guard.undo(receiptsOf(desk)[1].id, { by: MAYA });
  expect(statusesOf(desk)).toEqual(["done", "undone"]);
  expect(desk.getState().ticket.tags).toEqual(["one"]);
});

it("records a call that was waiting at a reload as refused, once", async () => {
  const desk = newDesk();
  const { request, over } = await askToEmail(desk, "revoke");
  saveProgress(desk.getState());
  saveProgress(new HelpDesk(source, loadProgress()).getState());
  const reloaded = new HelpDesk(source, loadProgress());
  expect(reloaded.getState().exchanges).toMatchObject([
    { isOver: true, request: { status: "expired" } },
  ]);
  render(<Audit desk={reloaded} state={reloaded.getState()} />);
  expect(screen.getByText("Email Ada Okafor")).toBeVisible();
  expect(receiptsOf(reloaded)).toMatchObject([
    {
      result: { status: "refused" },
      reason: { code: "expired", text: "The page was reloaded before the call could run." },
    },
  ]);
  await desk.guard.decline(request.id, { by: MAYA });
  await over;
});

it("credits a change to whoever made it, not to whoever refreshes", () => {
  const desk = newDesk();
  desk.switchServer("store-credit", true);
  desk.signIn(LEAD);
  desk.switchServer("email", false);
  desk.switchServer("email", true);
  desk.refreshStatement();
  expect(desk.getState().stated.changedBy).toBe("Maya Chen");
});

it("names a call in words when its server is off", async () => {
  const desk = newDesk();
  desk.switchServer("billing", false);
  await desk.play("refund", callOf("billing.refund"));
  const { text, reason } = desk.getState().exchanges[0].blocked;
  expect(text).toBe("Refund $80 to Ada Okafor");
  expect(reason.text).toBe("The agent has no such tool.");
});

const openPage = () => render(<Walkthrough source={source} builtAt={builtAt} />);
const press = (name) => userEvent.click(screen.getByRole("button", { name }));

it("keeps its step and what was done over a reload, and goes back a step with Back", async () => {
  openPage();
  await press(/^Enable/);
  await press("Next step");
  await press("Next step");
  cleanup();

  openPage();
  expect(screen.getByText("Step 3 of 10")).toBeVisible();
  expect(screen.getByText("Agent enabled")).toBeVisible();
  history.back();
  expect(await screen.findByText("Step 2 of 10")).toBeVisible();
});

it.each(["0", "11", "2.5", "two"])("starts afresh from step %s and unreadable progress", (step) => {
  history.replaceState(null, "", `?step=${step}`);
  sessionStorage.setItem("upfront-walkthrough", '{"version":1}');
  openPage();
  expect(screen.getByText("Step 1 of 10")).toBeVisible();
});
