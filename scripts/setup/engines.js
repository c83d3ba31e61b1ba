import { delimiter, dirname, resolve } from "node:path";
import { installFromCondaForge } from "./conda-forge.js";
import { installDebianPackages } from "./debian.js";
import { findOnPath, isProgram, SetupError } from "./shell.js";

/** Debian has no geckodriver, so a private copy comes from conda-forge. */
const PRIVATE_DRIVER = resolve(import.meta.dirname, "../../.toolchain/geckodriver");

/** @type {(...paths: string[]) => string | undefined} */
const firstProgram = (...paths) => paths.find(isProgram);

const FINDERS = {
  firefox: () =>
    findOnPath("firefox-esr") ??
    findOnPath("firefox") ??
    firstProgram("/Applications/Firefox.app/Contents/MacOS/firefox"),
  geckodriver: () => findOnPath("geckodriver") ?? firstProgram(`${PRIVATE_DRIVER}/bin/geckodriver`),
  WebKitWebDriver: () => findOnPath("WebKitWebDriver"),
  Xvfb: () => findOnPath("Xvfb"),
};

/** @typedef {keyof typeof FINDERS} Program */

/** @type {Record<Program, string>} */
const ADVICE = {
  firefox: "On Debian: sudo apt-get install firefox-esr",
  geckodriver: "Put Mozilla's geckodriver on PATH, or install micromamba to get a private copy.",
  WebKitWebDriver: "It needs Linux. On Debian: sudo apt-get install webkit2gtk-driver xvfb",
  Xvfb: "On Debian: sudo apt-get install xvfb",
};

/**
 * The path of a program that an engine needs. It says what to install if there is none.
 * @type {(program: Program) => string}
 */
const findProgram = (program) => {
  const path = FINDERS[program]();
  if (path) return path;
  throw new SetupError(`There is no ${program} here. ${ADVICE[program]}`);
};

/** @type {() => void} */
export const ensureFirefox = () => {
  if (!FINDERS.firefox()) installDebianPackages("firefox-esr", "fonts-dejavu-core");
  findProgram("firefox");
  if (!FINDERS.geckodriver()) installFromCondaForge("geckodriver", PRIVATE_DRIVER);
  // The gate looks for it on PATH.
  process.env.PATH += delimiter + dirname(findProgram("geckodriver"));
};

/** @type {() => void} */
export const ensureWebKit = () => {
  if (!FINDERS.WebKitWebDriver() || !FINDERS.Xvfb()) {
    installDebianPackages("webkit2gtk-driver", "xvfb", "fonts-dejavu-core");
  }
  findProgram("WebKitWebDriver");
  findProgram("Xvfb");
};
