import type { Token } from "./tokens.ts";

type Theme = "light" | "dark";
type Writers = Record<Token["type"], (css: string) => { $type: string; $value: unknown }>;

const PIXELS_PER_REM = 16;

const familiesOf = (css: string) => css.split(",").map((name) => name.trim().replaceAll('"', ""));

const W3C: Writers = {
  color(css) {
    const channels = (css.match(/\w\w/g) ?? []).map(
      (pair) => +(parseInt(pair, 16) / 255).toFixed(4),
    );
    const [red, green, blue, alpha = 1] = channels;
    const hex = css.slice(0, 7);
    return {
      $type: "color",
      $value: { colorSpace: "srgb", components: [red, green, blue], alpha, hex },
    };
  },
  dimension: (css) => ({
    $type: "dimension",
    $value: { value: parseFloat(css), unit: css.replace(/^[\d.]+/, "") },
  }),
  fontFamily: (css) => ({ $type: "fontFamily", $value: familiesOf(css) }),
  fontWeight: (css) => ({ $type: "fontWeight", $value: Number(css) }),
};

const FIGMA: Writers = {
  ...W3C,
  dimension: (css) =>
    W3C.dimension(css.endsWith("rem") ? `${parseFloat(css) * PIXELS_PER_REM}px` : css),
  // "Variable" is the web font package's suffix, and no part of the family's name.
  fontFamily: (css) => ({
    $type: "fontFamily",
    $value: familiesOf(css)[0]?.replace(/ Variable$/, ""),
  }),
  fontWeight: (css) => ({ $type: "number", $value: Number(css) }),
};

/** One theme's tokens in the W3C design tokens format, 2025.10, grouped as in tokens.css. */
export const toDesignTokens = (tokens: readonly Token[], theme: Theme): object =>
  write(tokens, theme, W3C);

/** The same, in the part of that format that Figma's import of variables is reported to take. */
export const toFigmaTokens = (tokens: readonly Token[], theme: Theme): object =>
  write(tokens, theme, FIGMA);

function write(tokens: readonly Token[], theme: Theme, writers: Writers): object {
  const groups = Map.groupBy(tokens, ({ group }) => group.toLowerCase());
  return Object.fromEntries(
    [...groups].map(([group, members]) => [
      group,
      Object.fromEntries(
        members.map((token) => [
          token.name.replace("--upfront-", ""),
          { ...writers[token.type](token[theme] ?? token.light), $description: token.description },
        ]),
      ),
    ]),
  );
}
