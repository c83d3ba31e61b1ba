import type { BrowserContextOptions, LaunchOptions } from "@playwright/test";
import { join } from "node:path";

export const FONT_SETTINGS = join(import.meta.dirname, "fonts.conf");

const OFFLINE = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

// These two flags replace Playwright's own, so each repeats the features of those that matter here.
const ENABLED_FEATURES = ["CDPScreenshotNewSurface", "SkipListAccountsWithoutGaiaCookies"];
const DISABLED_FEATURES = [
  ...["AimEnabled", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades"],
  ...["HttpsFirstBalancedModeAutoEnable", "MediaRouter", "PaintHolding"],
  ...["LensOverlay", "ThirdPartyStoragePartitioning"],
];
/** Work that Chromium would do for each new window or page load, and that no shot needs. */
const UNUSED_FEATURES = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "GlobalMediaControls", "Translate"],
  ...["AutofillServerCommunication", "RenderDocument", "SpareRendererForSitePerProcess"],
];

const FEWER_PROCESSES = [
  "--disable-gpu",
  "--in-process-gpu",
  `--enable-features=NetworkServiceInProcess2,${ENABLED_FEATURES}`,
  `--disable-features=${UNUSED_FEATURES},${DISABLED_FEATURES}`,
];

/** Launch arguments that stop the motion which a page's script cannot see, and so cannot wait for. */
export const NO_MOTION = [
  // Keeps GIF, APNG, WebP and SVG animations on their first frame. It replaces Playwright's own
  // `--blink-settings`, so it repeats those, which give the browser a mouse.
  "--blink-settings=imageAnimationPolicy=2,primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
  "--disable-smooth-scrolling",
];

const REPEATABLE = [
  ...NO_MOTION,
  "--font-render-hinting=none",
  "--disable-lcd-text",
  "--force-color-profile=srgb",
  // Repainting part of a tile blends its edges differently from painting all of it.
  "--disable-partial-raster",
];

/** `CHROME_PATH` names the browser. `CHROME_FLAGS` adds flags, which win over ours. */
export function launchOptions(flags = process.env.CHROME_FLAGS ?? ""): LaunchOptions {
  const executablePath = process.env.CHROME_PATH;
  return {
    ...(executablePath ? { executablePath } : {}),
    args: [...OFFLINE, ...FEWER_PROCESSES, ...REPEATABLE, ...flags.split(" ").filter(Boolean)],
    env: { ...process.env, FONTCONFIG_FILE: FONT_SETTINGS },
  };
}

export const contextOptions = {
  locale: "en-US",
  timezoneId: "UTC",
  reducedMotion: "reduce",
} satisfies BrowserContextOptions;
