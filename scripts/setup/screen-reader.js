import { existsSync } from "node:fs";
import { installDebianPackages } from "./debian.js";
import { findOnPath, SetupError } from "./shell.js";

/** Each program that a run with Orca starts, and the Debian package that holds it. */
const PACKAGES = {
  orca: "orca",
  // The headless shell has no window, and so nothing for a screen reader to read.
  chromium: "chromium",
  Xvfb: "xvfb",
  xdotool: "xdotool",
  "dbus-daemon": "dbus-daemon",
};
const SUPPORT = ["at-spi2-core", "dbus", "xkb-data", "fonts-dejavu-core"];

const missing = () => Object.keys(PACKAGES).filter((program) => !findOnPath(program));

/**
 * Why Orca can't be run here, if it can't. As root on Debian it can always be installed.
 * @type {() => string | undefined}
 */
export const whyNoScreenReader = () => {
  if (process.platform !== "linux") return "Orca runs only on Linux.";
  const canInstall = existsSync("/etc/debian_version") && process.getuid?.() === 0;
  return canInstall || missing().length === 0 ? undefined : whatToInstall();
};

/** @type {() => void} */
export const ensureScreenReader = () => {
  if (missing().length > 0) installDebianPackages(...Object.values(PACKAGES), ...SUPPORT);
  if (missing().length > 0) throw new SetupError(whatToInstall());
};

const whatToInstall = () =>
  `The screen reader's tests need ${missing().join(", ")}. On Debian: sudo apt-get install ` +
  [...Object.values(PACKAGES), ...SUPPORT].join(" ");
