// These run in the page, in any engine, so each stands alone.
import type { Finding } from "../shared/finding.ts";

export function forgetStorage(): void {
  if (!location.protocol.startsWith("http")) return;
  localStorage.clear();
  sessionStorage.clear();
}

export function findFailedFonts(): Finding[] {
  return [...document.fonts]
    .filter(({ status }) => status === "error")
    .map(({ family }) => ({
      rule: "font",
      message: `The font ${family} did not load, so the shot shows a fallback. Check its import.`,
    }));
}
