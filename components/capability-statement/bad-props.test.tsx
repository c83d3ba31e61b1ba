import { render, screen } from "@testing-library/react";
import { StrictMode } from "react";
import { expect, it, vi } from "vitest";
import { CapabilityStatement } from "./index";
import { capabilities, group, rowsOf, setUp, source, tierLabels } from "./test-support/statement";

const row = { id: "a", tier: "ask", text: "Refund a customer" };

it.each([
  [
    "an unknown tier",
    { capabilities: [row, { ...row, id: "b", tier: "allow" }] },
    'capabilities[1].tier is "allow"',
  ],
  [
    "a tier named like a built-in",
    { capabilities: [{ ...row, tier: "constructor" }] },
    "capabilities[0].tier",
  ],
  ["a row that is a string", { capabilities: ["Refund"] }, "capabilities[0].tier"],
  [
    "a step's unknown tier",
    { samples: [{ id: "s", request: "Go", steps: [{ text: "Do" }] }] },
    "samples[0].steps[0].tier",
  ],
  ["null capabilities", { capabilities: null }, "capabilities is not an array"],
  ["an unknown status", { status: "done" }, 'status is "done"'],
])("shows the error state for %s", (_, props, cause) => {
  const { warn } = setUp(props);
  expect(screen.getByText("The list could not be built")).toBeVisible();
  expect(screen.queryAllByRole("list")).toEqual([]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining(cause)]]);
});

it.each([
  ["a null row", { capabilities: [null, ...capabilities] }, "capabilities[0]"],
  ["no source", { source: null }, "source"],
  ["a count that is not a number", { source: { ...source, toolCount: "many" } }, "toolCount"],
  ["samples that are not a list", { samples: {} }, "samples is not an array"],
  ["a sample with no steps", { samples: [{ id: "s", request: "Go" }] }, "samples[0]"],
  ["a null label", { labels: { title: null } }, "labels.title"],
  ["a misspelt label", { labels: { titel: "Hi" } }, "labels.titel"],
  ["a plural with no other form", { labels: { provenance: { one: "1" } } }, "labels.provenance"],
  ["a bad locale", { locale: "en_US" }, "locale"],
  ["a bad time zone", { timeZone: "Mars/Olympus" }, "timeZone"],
  ["a pattern that is not in a list", { disclaimerPatterns: /risk/ }, "disclaimerPatterns"],
  ["a pattern that is a string", { disclaimerPatterns: ["("] }, "disclaimerPatterns"],
])("keeps the rows and warns once for %s", (_, props, cause) => {
  const { warn, container } = setUp(props);
  expect(group("ask")).toHaveTextContent("Refund a customer");
  expect(container).not.toHaveTextContent(/undefined|null|NaN|\{/);
  expect(warn.mock.calls).toEqual([[expect.stringContaining(cause)]]);
});

it("takes null for any optional prop", () => {
  const optional = [
    "samples",
    "labels",
    "locale",
    "timeZone",
    "disclaimerPatterns",
    "skeletonCounts",
    "headingLevel",
    "onEnable",
  ];
  const { warn } = setUp(Object.fromEntries(optional.map((name) => [name, null])));
  expect(group("ask")).toHaveTextContent("Refund a customer");
  expect(warn).not.toHaveBeenCalled();
});

it("stays loading while the list and its source are still undefined", () => {
  const { warn, slot } = setUp({ status: "loading", capabilities: undefined, source: undefined });
  expect(slot("skeleton")).not.toBeNull();
  expect(warn).not.toHaveBeenCalled();
});

it("keeps both rows of a repeated id, each in its group", () => {
  const error = vi.spyOn(console, "error");
  const { warn } = setUp({ capabilities: [row, row, { ...row, tier: "never" }] });
  expect(rowsOf("ask")).toHaveLength(2);
  expect(rowsOf("never")).toHaveLength(1);
  expect(warn).toHaveBeenCalledOnce();
  expect(error).not.toHaveBeenCalled();
});

it.each([undefined, "  ", { en: "Refund" }])("flags a row whose text is %o", (text) => {
  setUp({ capabilities: [{ ...row, text, toolId: "billing.refund" }] });
  expect(group("ask")).toHaveTextContent("No description availablebilling.refund");
});

it("heads a group in English when its label is missing", () => {
  const { warn } = setUp({ tierLabels: { ...tierLabels, never: undefined } });
  expect(screen.getByRole("list", { name: "Never does" })).toHaveTextContent("Delete an account");
  expect(warn.mock.calls).toEqual([[expect.stringContaining("tierLabels.never.title")]]);
});

it("warns once across strict mode and re-renders", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const tree = () => (
    <StrictMode>
      <CapabilityStatement />
    </StrictMode>
  );
  render(tree()).rerender(tree());
  expect(warn).toHaveBeenCalledOnce();
});
