import * as fc from "fast-check";
import { expect, test } from "vitest";
import { agentWith } from "../../test-support/agents.ts";

const onInput = (test) => [
  { tool: "refund", limit: { input: "x", ...test } },
  (x) => ({ input: { x } }),
];
const onFile = (resource) => [
  { resource, operation: "read" },
  (it) => ({ operation: "read", resource: `file:${it}` }),
];

/** A never rule, the call that holds a value, a value that it forbids, and one that it does not. */
const KINDS = {
  scope: [
    { tool: "refund", scope: "env:production" },
    (scope) => ({ scope }),
    "env:production",
    "env:test",
  ],
  purpose: [
    { tool: "refund", purpose: "release" },
    (purpose) => ({ purpose }),
    "release",
    "review",
  ],
  data: [
    { tool: "refund", data: "data:cards" },
    (it) => ({ data: [it] }),
    "data:cards",
    "data:maps",
  ],
  path: [...onInput({ matches: "secrets/*" }), "secrets/a", "public/a"],
  resource: [...onFile("file:secrets/*"), "secrets/a", "public/a"],
  address: [
    ...onInput({ matches: "*@rival.example" }),
    "sales@rival.example",
    "Al <al@own.example>",
  ],
  word: [...onInput({ is: "café" }), "café", "cafe"],
};

const tierOf = ([rule, callWith], value) =>
  agentWith({ default: "auto", rules: [{ ...rule, tier: "never" }] }).tier(callWith(value));

test.each([
  ["scope", "ENV:Production"],
  ["purpose", "release "],
  ["data", "data:Cards "],
  ["path", "./secrets/a"],
  ["path", "secrets\\a"],
  ["resource", "./secrets/a"],
  ["resource", "secrets\\a"],
  ["resource", "Secrets/a"],
  ["address", "Sales <sales@rival.example>"],
  ["address", "sales@rival.example, al@own.example"],
  ["address", "Sales [mailto:sales@rival.example]"],
  ["address", "mailto:sales@rival.example?subject=Hi"],
  ["word", "café".normalize("NFD")],
])("a never rule on a %s stops %j, and not another value", (kind, value) => {
  expect(tierOf(KINDS[kind], value)).toBe("never");
  expect(tierOf(KINDS[kind], KINDS[kind][3])).toBe("auto");
});

test("respelling a value never frees a call", () => {
  const respelling = fc.constantFrom(
    (text) => text.toUpperCase(),
    (text) => text.normalize("NFD"),
    (text) => `${text} `,
    (text) => `\u00a0${text}`,
    (text) => `${text}\u200b`,
    (text) => text.replace("/", "\\"),
    (text) => text.replace("/", "//"),
    (text) => text.replace("/", "/./"),
    (text) => text.replace(/^(?=\w+\/)/, "./"),
    (text) => text.replace(/^[\w.]+@[\w.]+$/, "Sales <$&>"),
  );
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(KINDS)), fc.array(respelling), (kind, steps) => {
      expect(
        tierOf(
          kind,
          steps.reduce((text, respell) => respell(text), kind[2]),
        ),
      ).toBe("never");
    }),
    { seed: 5, numRuns: 500 },
  );
});

test("a near spelling allows nothing", () => {
  const [rule, callWith] = KINDS.resource;
  const { tier } = agentWith({ rules: [{ ...rule, tier: "auto" }] });
  expect(tier({ ...callWith("secrets/a"), tool: undefined })).toBe("auto");
  expect(tier({ ...callWith("Secrets/a"), tool: undefined })).toBe("never");
});
