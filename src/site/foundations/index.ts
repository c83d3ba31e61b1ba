export { default as Contrast } from "./Contrast.astro";
export { default as Icons } from "./Icons.astro";
export { default as Spacing } from "./Spacing.astro";
export { default as Tokens } from "./Tokens.astro";
