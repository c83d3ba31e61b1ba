import { spawnSync } from "node:child_process";
import { basename } from "node:path";
import { installDebianPackages } from "./debian.js";
import { failureOf, findOnPath, isProgram, SetupError } from "./shell.js";

const HEADLESS_SHELL = "chromium-headless-shell";
const COMMANDS = ["chromium", "google-chrome", "chromium-browser"];
const APPLICATIONS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
const DOWNLOAD_TIMEOUT = 300_000;

/**
 * Returns the path of a Chromium, installing one if there is none.
 * @type {(node: string) => string}
 */
export const ensureBrowser = (node) => {
  const browser =
    chosenByUser() ??
    installed() ??
    inPlaywrightCache(node) ??
    downloadWithPlaywright(node) ??
    installDebianPackage();
  if (browser) return browser;
  throw new SetupError(
    "The tests need Chromium, and it could not be installed. Install Chrome or Chromium " +
      "(on Debian: sudo apt-get install chromium-headless-shell), or set CHROME_PATH to one.",
  );
};

/** @type {() => string | undefined} */
const chosenByUser = () => {
  const path = process.env.CHROME_PATH;
  if (!path) return undefined;
  if (isProgram(path)) return path;
  throw new SetupError(
    `CHROME_PATH is ${path}, which is not a program that can be run. Point it at the browser's executable file, or unset it.`,
  );
};

/** @type {() => string | undefined} */
const fullBrowser = () => COMMANDS.map(findOnPath).find(Boolean) ?? APPLICATIONS.find(isProgram);

/**
 * The headless shell comes first because it is about twice as fast.
 * @type {() => string | undefined}
 */
const installed = () => findOnPath(HEADLESS_SHELL) ?? fullBrowser();

/** @type {(node: string) => string | undefined} */
const inPlaywrightCache = (node) => {
  const script = 'require("@playwright/test").chromium.executablePath()';
  const path = spawnSync(node, ["--print", script], { encoding: "utf8" }).stdout.trim();
  return isProgram(path) ? path : undefined;
};

/** @type {(node: string) => string | undefined} */
const downloadWithPlaywright = (node) => {
  console.log("Downloading Playwright's Chromium");
  const install = ["node_modules/@playwright/test/cli.js", "install", "--no-shell", "chromium"];
  if (failureOf(node, install, DOWNLOAD_TIMEOUT) === undefined) return inPlaywrightCache(node);
  console.log("The download failed");
  return undefined;
};

/** @type {() => string | undefined} */
const installDebianPackage = () => {
  // With no system font at all, Chromium draws no text, web fonts included.
  installDebianPackages(HEADLESS_SHELL, "fonts-dejavu-core");
  return installed();
};

/**
 * Chromium's two builds honour different flags, so the gate's tests of itself run in both. Where
 * one can't be had they run in the other alone, and this says so.
 * @type {() => { name: string, path: string }[]}
 */
export const ensureBothBuilds = () => {
  const builds = [
    { name: "headless shell", debian: HEADLESS_SHELL, find: () => findOnPath(HEADLESS_SHELL) },
    { name: "full Chromium", debian: "chromium", find: fullBrowser },
  ].flatMap(({ name, debian, find }) => {
    if (!find()) installDebianPackages(debian);
    const path = find();
    if (!path) console.log(`There is no ${name} here, so the gate is not tested in it.`);
    return path ? [{ name, path }] : [];
  });
  const chosen = chosenByUser();
  const isCovered = !chosen || builds.some(({ path }) => path === chosen);
  return isCovered ? builds : [{ name: basename(chosen), path: chosen }, ...builds];
};
