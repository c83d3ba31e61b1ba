import type { Shot, Subject } from "./types.ts";

/** How long a page or a step may take. It is a limit for a busy machine, never a wait. */
export const PATIENCE = 20_000;

export function addressOf(
  siteUrl: string,
  { path, themeParameter }: Subject,
  { theme }: Shot,
): URL {
  const address = new URL(siteUrl + path.replace(/^\//, ""));
  if (themeParameter) address.searchParams.set(themeParameter, theme);
  return address;
}
