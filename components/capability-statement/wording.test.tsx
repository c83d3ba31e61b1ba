import { screen } from "@testing-library/react";
import { describe, expect, it } from "vitest";
import { capabilityStatementLabels } from "./index";
import { group, manyRows, samples, setUp, source, tierLabels } from "./test-support/statement";

const DISCLAIMER = "You are responsible for any errors";
const refund = { id: "r", tier: "ask", text: "Refund a customer", toolId: "billing.refund" };

describe("a row with no tool", () => {
  const call = { id: "call", tier: "never", text: "Phone a customer" };

  it("says that no tool is connected", () => {
    setUp({ capabilities: [call] });
    expect(group("never")).toHaveTextContent("Phone a customerNo tool connected");
  });

  it("gives its own reason when it has one", () => {
    setUp({ capabilities: [{ ...call, note: "Done by your team" }] });
    expect(group("never")).toHaveTextContent(/^Phone a customerDone by your team$/);
  });

  it("stays in the tier that it was given", () => {
    setUp({ capabilities: [{ ...call, tier: "auto" }] });
    expect(group("auto")).toHaveTextContent(/^Phone a customerChange$/);
  });
});

describe("a disclaimer", () => {
  it.each(["text", "limit", "note"])(
    "is withheld as a row's %s, and the row stays, flagged, with its tool",
    (field) => {
      const { container, warn } = setUp({ capabilities: [{ ...refund, [field]: DISCLAIMER }] });
      expect(container.innerHTML).not.toContain("responsible");
      const flag = field === "text" ? "No description available" : "Some details can't be shown";
      expect(group("ask")).toHaveTextContent(new RegExp(`${flag}.*billing\\.refund`));
      expect(warn.mock.calls).toEqual([[expect.stringContaining(`capabilities[0].${field}`)]]);
    },
  );

  it.each([
    [
      "a step",
      { samples: [{ id: "s", request: "Go", steps: [{ tier: "auto", text: DISCLAIMER }] }] },
    ],
    ["a tier's note", { tierLabels: { ...tierLabels, ask: { title: "Asks", note: DISCLAIMER } } }],
    ["a tier's title", { tierLabels: { ...tierLabels, ask: { title: DISCLAIMER, note: "" } } }],
    ["a label", { labels: { samplesNote: DISCLAIMER } }],
    [
      "a row that is loading",
      { status: "loading", capabilities: [{ ...refund, text: DISCLAIMER }] },
    ],
  ])("is withheld in %s", (_, props) => {
    const { container, warn } = setUp(props);
    expect(container.innerHTML).not.toContain("responsible");
    expect(warn).toHaveBeenCalledOnce();
  });

  it("is not confused with a row about legal things", () => {
    const text = "Summarise a contract's liability clauses";
    setUp({ capabilities: [{ ...refund, text }] });
    expect(screen.getByText(text)).toBeVisible();
  });

  it("is found in another language by the host's patterns", () => {
    const { container } = setUp({
      capabilities: [{ ...refund, limit: "Auf eigene Gefahr" }],
      disclaimerPatterns: [/eigene gefahr/gi],
    });
    expect(container).not.toHaveTextContent("Gefahr");
  });
});

describe("translation", () => {
  // Every letter becomes a block, so any Latin letter left on the page came from the component.
  const pseudo = (value) => {
    if (typeof value === "string")
      return value.replace(/\{\w+\}|[a-z]/gi, (part) => (part.length > 1 ? part : "█"));
    if (Array.isArray(value)) return value.map(pseudo);
    return Object.fromEntries(
      Object.entries(value).map(([key, part]) => [key, key === "tier" ? part : pseudo(part)]),
    );
  };

  it.each([
    { status: "loading" },
    { status: "ready" },
    { status: "ready", enabling: true },
    { status: "stale" },
    { status: "error" },
  ])("leaves no English under a pseudo-locale with %o", (state) => {
    const { container } = setUp({
      ...state,
      labels: pseudo(capabilityStatementLabels),
      tierLabels: pseudo(tierLabels),
      samples: pseudo(samples),
      capabilities: [
        ...pseudo(manyRows("auto", 8)),
        { id: "1", tier: "never", text: "█" },
        { id: "2", tier: "never", text: "", toolId: "█" },
        { id: "3", tier: "never", text: "█", limit: {}, toolId: "█" },
      ],
      source: { ...source, changedBy: "█" },
      locale: "ja-JP",
      timeZone: "Asia/Tokyo",
    });
    const names = [...container.querySelectorAll("[aria-label], [title]")].map(
      (element) => element.getAttribute("aria-label") ?? element.title,
    );
    expect(`${container.textContent} ${names}`.replace("JST", "")).not.toMatch(/[a-z]/i);
  });

  it.each([
    [1, "1 narzędzie"],
    [3, "3 narzędzia"],
    [5, "5 narzędzi"],
  ])("picks the locale's plural for %i", (toolCount, expected) => {
    const provenance = {
      one: "{count} narzędzie",
      few: "{count} narzędzia",
      other: "{count} narzędzi",
    };
    setUp({ locale: "pl", labels: { provenance }, source: { ...source, toolCount } });
    expect(screen.getByText(expected)).toBeVisible();
  });
});

it("keeps markup and placeholders in any text as text", () => {
  const text = '<img src=x onerror="alert(1)"> {count} $&';
  const { container } = setUp({
    capabilities: [{ id: text, tier: "ask", text, limit: text, note: text, toolId: text }],
    samples: [{ id: text, request: text, steps: [{ tier: "auto", text }] }],
    source: { ...source, changedBy: text },
    showToolIds: true,
  });
  expect(container.querySelector("img")).toBeNull();
  expect(screen.getAllByText(text)).toHaveLength(6);
  expect(screen.getByText(`Changed by ${text}`)).toBeVisible();
});
