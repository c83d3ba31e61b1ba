import { expect as baseExpect, type Expect } from "@playwright/test";
import { toMatchBaseline } from "./matcher.ts";

export * from "@playwright/test";
export { test, test as default } from "./fixtures.ts";
export type { BaselineOptions } from "./matcher.ts";

/** Playwright's `expect`, with `toMatchBaseline`. */
export const expect: Expect<{ toMatchBaseline: typeof toMatchBaseline }> = baseExpect.extend({
  toMatchBaseline,
});
