import { compile, optimize } from "@tailwindcss/node";
import { readFileSync } from "node:fs";
import postcss from "postcss";
import parseSelector from "postcss-selector-parser";
import { STEADY_REM, inSteadyRems, tokensForElements, withHostRules } from "./host-page.js";

const PRIVATE = "uf-";

// Inlined, so that none of Tailwind's variables is declared on the host or read from it.
const UTILITIES = `
  @import "tailwindcss/theme.css" theme(inline reference);
  @import "tailwindcss/utilities.css" source(none);`;

// Matches anything, with the specificity of four tag names. Every rule gets it in place of a
// class's, so it beats a host's `h2` or `main ul li`, and loses to its `.panel` or
// `[data-slot="title"]`, whichever sheet comes first.
const WEIGHT = ":not(_ _ _ _)";

const OURS = ":where([data-upfront], [data-upfront] *)";

// The same box as the root of a React component.
const ELEMENT_BOX = `
  :host { display: block; inline-size: 100%; min-inline-size: 0; box-sizing: border-box }
  :host([hidden]) { display: none }`;

/** @type {() => string} */
const readTokens = () => readFileSync("components/tokens.css", "utf8");

/** @type {(css: string) => string} */
const finish = (css) => {
  const sheet = postcss.parse(optimize(css, { minify: true }).code);
  // Merging the rules of one class repeats the declarations that they had in common.
  sheet.walkDecls((declaration) => {
    const copies = declaration.parent?.nodes.filter((node) => `${node}` === `${declaration}`);
    if (copies?.at(-1) !== declaration) declaration.remove();
  });
  return sheet.toString();
};

/**
 * The stylesheet for React apps. It has no layer, because any reset in the app would beat one.
 * @type {(rules: string) => string}
 */
export const packageSheet = (rules) =>
  finish(STEADY_REM + inSteadyRems(withHostRules(readTokens()) + rules));

/**
 * The stylesheet inside a custom element, where it has no rules of the page to outweigh.
 * @type {(rules: string) => string}
 */
export const elementSheet = (rules) =>
  finish(ELEMENT_BOX + inSteadyRems(rules.replaceAll(WEIGHT, "")));

/**
 * The tokens that the custom elements add to the page. They are in a layer, so that the page's own
 * values win although this sheet comes last.
 * @type {(tags: string[]) => string}
 */
export const elementTokensSheet = (tags) =>
  finish(`@layer upfront { ${STEADY_REM + inSteadyRems(tokensForElements(readTokens(), tags))} }`);

/**
 * Compiles our classes into rules that need no Tailwind, and match nothing outside `[data-upfront]`.
 * @type {(classes: { name: string, utilities: string[] }[]) => Promise<string>}
 */
export const compileClasses = async (classes) => {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const { name, utilities } of classes) {
    for (const utility of utilities) users.set(utility, [...(users.get(utility) ?? []), name]);
  }

  const tailwind = await compile(UTILITIES, { base: process.cwd(), onDependency: () => {} });
  const flat = optimize(tailwind.build([...users.keys()])).code;
  const sheet = postcss.parse(flat.replaceAll("--tw-", `--${PRIVATE}`));

  const initialValues = takeInitialValues(sheet);
  renameKeyframes(sheet);
  // Bootstrap gives a pointer to each button that is not `:disabled`, and so to ours with `aria-disabled`.
  sheet.walkDecls("cursor", (cursor) => void (cursor.important = cursor.value === "not-allowed"));
  sheet.prepend(readFileSync("scripts/package/reset.css", "utf8"), initialValues);
  // Tailwind sets variables for utilities that we may not use.
  sheet.walkDecls(new RegExp(`^--${PRIVATE}`), (variable) => {
    if (!flat.includes(`var(${variable.prop.replace(PRIVATE, "tw-")}`)) variable.remove();
  });

  sheet.walkRules((rule) => {
    if (rule.parent?.type === "atrule" && rule.parent.name === "keyframes") return;
    rule.selectors = rule.selectors.map((selector) => WEIGHT + renamed(selector, users));
  });

  return sheet.toString();
};

/**
 * Tailwind registers its private variables for the whole document. One rule of ours does as well.
 * @type {(sheet: postcss.Root) => postcss.Rule}
 */
const takeInitialValues = (sheet) => {
  const rule = postcss.rule({ selectors: [OURS, `${OURS}::before`, `${OURS}::after`] });
  sheet.walkAtRules("layer", (fallback) => void fallback.remove());
  sheet.walkAtRules("property", (property) => {
    let value = "initial";
    property.walkDecls("initial-value", (initial) => void (value = initial.value));
    rule.append({ prop: property.params, value });
    property.remove();
  });
  return rule;
};

/** @type {(sheet: postcss.Root) => void} */
const renameKeyframes = (sheet) =>
  void sheet.walkAtRules("keyframes", (keyframes) => {
    const name = new RegExp(String.raw`(?<![\w-])${keyframes.params}(?![\w-])`);
    sheet.walkDecls(/^animation/, (animation) => {
      animation.value = animation.value.replace(name, `${PRIVATE}$&`);
    });
    keyframes.params = PRIVATE + keyframes.params;
  });

/**
 * Points a utility's rule at the classes that stand for it. Rules keep Tailwind's order, so two
 * utilities on one element resolve as they do on the site.
 * @type {(selector: string, users: Map<string, string[]>) => string}
 */
const renamed = (selector, users) =>
  parseSelector((root) =>
    root.walkClasses((node) => {
      const names = users.get(node.value)?.map((name) => `.${name}`);
      if (names) node.replaceWith(parseSelector.string({ value: `:where(${names.join()})` }));
    }),
  ).processSync(selector);
