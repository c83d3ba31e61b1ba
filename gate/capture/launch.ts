import type { LaunchOptions } from "@playwright/test";
import { availableParallelism } from "node:os";
import { launchOptions } from "./browser.ts";

export const WORKERS = Math.min(8, Math.max(2, availableParallelism()));

const LEAN = [
  // A page lives for a second, so V8's optimising compilers cost more than they give back.
  "--js-flags=--no-maglev --no-turbofan",
];

export function gateLaunchOptions(flags?: string): LaunchOptions {
  const { args = [], ...options } = launchOptions(flags);
  // A scrollbar takes room, and is the only sign that a list has more to show.
  return { ...options, args: [...LEAN, ...args], ignoreDefaultArgs: ["--hide-scrollbars"] };
}
