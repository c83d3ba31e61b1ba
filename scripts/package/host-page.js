// What the package's sheet adds for pages that we don't control. Each rule is derived from
// tokens.css or from the utilities, so no value is written twice.
import postcss from "postcss";

const DEFAULT_TEXT_PX = 16;
const LARGER_TEXT_PX = [18, 20, 24, 28, 32];
const REMS = /(-?[\d.]+)rem\b/g;
const DARK = [".dark", '[data-theme="dark"]'];

/**
 * Surrounds the tokens with their rules for a shadow root and for paper.
 * @type {(tokens: string) => string}
 */
export const withHostRules = (tokens) => {
  const { light, dark, colours } = sortTokens(tokens);
  return forShadowRoot(light, dark) + tokens + forPaper("[data-upfront]", colours);
};

/**
 * The tokens with their rule for paper, for a page that contains these custom elements.
 * @type {(tokens: string, tags: string[]) => string}
 */
export const tokensForElements = (tokens, tags) =>
  tokens + forPaper(`:is(${tags})`, sortTokens(tokens).colours);

/** @type {(tokens: string) => Record<"light" | "dark" | "colours", postcss.Declaration[]>} */
const sortTokens = (tokens) => {
  /** @type {postcss.Declaration[]} */
  const light = [];
  /** @type {postcss.Declaration[]} */
  const dark = [];
  postcss.parse(tokens).walkRules((rule) => {
    rule.walkDecls((token) => void (rule.selector.includes(".dark") ? dark : light).push(token));
  });
  const colours = light.filter((token) => dark.some(({ prop }) => prop === token.prop));
  return { light, dark, colours };
};

/**
 * `:root` matches nothing in a shadow root, and defaults on `:host` would hide the theme and the
 * tokens that the page passes down. A variable can't fall back on its own inherited value, so the
 * host takes each under a private name, and its children take it back.
 * @type {(light: postcss.Declaration[], dark: postcss.Declaration[]) => string}
 */
const forShadowRoot = (light, dark) => {
  /** @type {(name: string) => string} */
  const privately = (name) => name.replace("--upfront-", "--uf-");
  /** @type {(tokens: postcss.Declaration[]) => string} */
  const inheritedOr = (tokens) =>
    tokens.map(({ prop, value }) => `${privately(prop)}: var(${prop}, ${value});`).join("");
  const inDarkPage = DARK.map((selector) => `:host-context(${selector})`);

  return `
    :host { ${inheritedOr(light)} }
    @media not print { ${inDarkPage.join()} { ${inheritedOr(dark)} } }
    :where(:host) > * { ${light.map(({ prop }) => `${prop}: var(${privately(prop)});`).join("")} }`;
};

/**
 * Our dark values stop at the screen, but a host's own would mix with our light ones on paper.
 * @type {(panels: string, colours: postcss.Declaration[]) => string}
 */
const forPaper = (panels, colours) =>
  `@media print { ${panels}:is(${DARK}, :is(${DARK}) *) { ${colours.join(";")} } }`;

/**
 * Measures in `--upfront-rem`, which is a rem but never less than the reader's text size, so that
 * `html { font-size: 62.5% }` shrinks nothing.
 * @type {(css: string) => string}
 */
export const inSteadyRems = (css) => {
  const sheet = postcss.parse(css);
  sheet.walkDecls((declaration) => {
    declaration.value = declaration.value.replace(REMS, "calc($1 * var(--upfront-rem))");
  });
  // A query can't read a variable.
  sheet.walkAtRules("container", (query) => {
    query.params = query.params.replace(
      REMS,
      (rems, count) => `max(${rems}, ${count * DEFAULT_TEXT_PX}px)`,
    );
  });
  return sheet.toString();
};

/** @type {(px: number) => string} */
const atLeast = (px) => `:where(:root, :host) { --upfront-rem: max(1rem, ${px}px) }`;

/** Defines `--upfront-rem`. */
export const STEADY_REM = [
  atLeast(DEFAULT_TEXT_PX),
  // Only in a media query is an em the reader's text size, whatever the page sets. This width is
  // beyond any window's once that size reaches `px`, and negative below it.
  ...LARGER_TEXT_PX.map(
    (px) => `@media (max-width: calc((1em - ${px - 0.5}px) * 100000)) { ${atLeast(px)} }`,
  ),
].join("\n");
