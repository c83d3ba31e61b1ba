import { globSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { toDesignTokens, toFigmaTokens } from "./design-tokens.ts";
import { parseTokens } from "./tokens.ts";

const tokens = parseTokens(readFileSync("components/tokens.css", "utf8"));
const sources = globSync("components/**/*.{ts,tsx}", { exclude: ["**/*.test.*"] })
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");

it("gives every colour a dark value, and writes it in full", () => {
  const colours = tokens.filter(({ type }) => type === "color");
  expect(colours.length).toBeGreaterThan(0);
  for (const { name, light, dark } of colours)
    expect(`${light} ${dark}`, name).toMatch(/^(#(\w\w){3,4} ?){2}$/);
});

it("defines every variable that a component uses, and no other", () => {
  // The panel sets its own gutter.
  const used = new Set(sources.match(/--upfront-[a-z-]+/g)).difference(
    new Set(["--upfront-gutter"]),
  );
  expect([...used].sort()).toEqual(tokens.map(({ name }) => name).sort());
});

it("leaves no colour of its own in a component", () => {
  expect(
    sources.match(
      /["[ ]#[0-9a-f]{6}\b|\b(rgb|hsl|oklch)a?\(|-(red|gray|zinc|slate|amber|green|blue)-\d/g,
    ),
  ).toBeNull();
});

it("refuses a token with no description", () => {
  expect(() => parseTokens(":root { --upfront-x: #000000 }")).toThrow(
    "--upfront-x has no description",
  );
});

it("writes each kind of token in the W3C format", () => {
  const css = `:root { /* # All */
    /* A. */ --upfront-scrim: #ff000080; /* B. */ --upfront-size: 0.75rem;
    /* C. */ --upfront-font: "My Sans", serif; /* D. */ --upfront-weight: 600 }
    .dark { --upfront-scrim: #0000ff }`;
  expect(toDesignTokens(parseTokens(css), "light")).toEqual({
    all: {
      scrim: {
        $type: "color",
        $description: "A.",
        $value: { colorSpace: "srgb", components: [1, 0, 0], alpha: 0.502, hex: "#ff0000" },
      },
      size: { $type: "dimension", $description: "B.", $value: { value: 0.75, unit: "rem" } },
      font: { $type: "fontFamily", $description: "C.", $value: ["My Sans", "serif"] },
      weight: { $type: "fontWeight", $description: "D.", $value: 600 },
    },
  });
  expect(toDesignTokens(parseTokens(css), "dark").all.scrim.$value.hex).toBe("#0000ff");
});

it("gives Figma every token, in px, with one font name and weights as numbers", () => {
  const file = toFigmaTokens(tokens, "dark");
  const written = Object.values(file).flatMap((group) => Object.values(group));
  const fits = ({ $type, $value }) =>
    ({
      color: $value.colorSpace === "srgb",
      dimension: $value.unit === "px",
      fontFamily: typeof $value === "string",
      number: typeof $value === "number",
    })[$type];
  expect(written.filter(fits)).toHaveLength(tokens.length);
  expect(file.type["size-small"].$value.value).toBe(13);
  expect(file.type["font-mono"].$value).toBe("JetBrains Mono");
});
