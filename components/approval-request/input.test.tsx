import user from "@testing-library/user-event";
import { expect, it } from "vitest";
import { button } from "../test-support/panel";
import { setUp } from "./test-support/request";

function show(input, fields = {}, props = {}) {
  const view = setUp({ preview: undefined, withheld: [], input, ...fields }, props);
  const facts = [...view.container.querySelectorAll("[data-slot=input]")];
  const visible = facts.filter((fact) => !fact.closest("[hidden]"));
  return { ...view, facts: visible.map((fact) => [...fact.children].map((it) => it.textContent)) };
}

it.each(["card", "compact"])("shows titles and plain values in the %s form", (variant) => {
  const { facts } = show(
    {
      calendarId: 1042,
      to: ["ada@example.com"],
      send_updates: false,
      cc: [],
      guests: [{ email: "a" }],
    },
    { inputTitles: { to: "Recipient", "guests.email": "Address" } },
    { variant },
  );
  expect(facts).toEqual([
    ["Calendar ID", "1042"],
    ["Recipient", "ada@example.com"],
    ["Send updates", "No"],
    ["CC", "None"],
    ["Guests", "Addressa"],
  ]);
});

it("gives each item of a list its own line", () => {
  const { slot } = show({ to: ["a, b", "c"] });
  expect([...slot("input").querySelectorAll("li")].map((it) => it.textContent)).toEqual([
    "a, b",
    "c",
  ]);
});

it.each([
  ["2026-12-03T10:00:00-08:00", "Fri, 4 Dec 2026, 3:00 GMT+9"],
  ["2026-12-03T10:00:30Z", "Thu, 3 Dec 2026, 19:00:30 GMT+9"],
  ["2026-12-03T23:00:00", "Thu, 3 Dec 2026, 23:00"],
  ["2026-12-03", "Thu, 3 Dec 2026"],
  ["2026-02-31", "2026-02-31"],
  ["2026-12-03T25:00Z", "2026-12-03T25:00Z"],
  ["2026-12-03 at the latest", "2026-12-03 at the latest"],
])("shows %s as %s to a British reader in Tokyo", (start, expected) => {
  const { facts } = show({ start }, {}, { locale: "en-GB", timeZone: "Asia/Tokyo" });
  // Releases of the locale data differ on a leading zero.
  expect(facts[0][1].replace(" 03:", " 3:")).toBe(expected);
});

it("keeps the exact call one press away", async () => {
  const { slot } = show({ startTime: "2026-12-03T10:00:00Z" });
  await user.click(button("Exact call"));
  expect(slot("preview")).toHaveTextContent("billing.refundstartTime2026-12-03T10:00:00Z");
  expect(slot("tool-id")).toBeVisible();
});
