import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { WebDriver } from "selenium-webdriver";
import { findProgram } from "./programs.ts";
import { messageOf } from "../shared/project.ts";
import { FONT_SETTINGS } from "../capture/browser.ts";
import { ENGINE_TITLES, type Engine } from "../shared/engines.ts";

const FIREFOX_OFFLINE = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.search.update": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  // The site is served by its address, so whatever this list misses can reach no host by name.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

const FIREFOX_REPEATABLE = {
  "general.smoothScroll": false,
  "intl.accept_languages": "en-US",
  "layout.spellcheckDefault": 0,
  "ui.prefersReducedMotion": 1,
  // An overlay scrollbar fades.
  "widget.gtk.overlay-scrollbars.enabled": false,
};

/** WebKitGTK takes reduced motion from the toolkit. */
const GTK_SETTINGS = "[Settings]\ngtk-enable-animations=false\ngtk-overlay-scrolling=false\n";

export interface Session {
  driver: WebDriver;
  close(): Promise<void>;
}

type Environment = Record<string, string>;
type Cleanups = (() => unknown)[];

/** Starts an engine under WebDriver, with a home folder of its own. */
export async function launch(engine: Engine): Promise<Session> {
  const home = mkdtempSync(join(tmpdir(), `upfront-${engine}-`));
  const cleanups: Cleanups = [() => rmSync(home, { recursive: true, force: true, maxRetries: 5 })];
  const close = async () => {
    for (const cleanup of cleanups.splice(0).reverse())
      await Promise.resolve()
        .then(cleanup)
        .catch(() => {});
  };
  const env = {
    ...(process.env as Environment),
    HOME: home,
    XDG_CACHE_HOME: join(home, "cache"),
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: join(home, "data"),
    FONTCONFIG_FILE: FONT_SETTINGS,
    LC_ALL: "C.UTF-8",
    TZ: "UTC",
  };
  try {
    const driver = await (engine === "firefox" ? startFirefox(env) : startWebKit(env, cleanups));
    await driver.getSession();
    cleanups.push(() => driver.quit());
    return { driver, close };
  } catch (cause) {
    await close();
    throw new Error(`${ENGINE_TITLES[engine]} did not start. ${messageOf(cause)}`, { cause });
  }
}

// Selenium is loaded late, so that a run in Chromium alone does not pay for it. It is always given
// the driver's path, or it would download one.

async function startFirefox(env: Environment): Promise<WebDriver> {
  const { Driver, Options, ServiceBuilder } = await import("selenium-webdriver/firefox.js");
  const options = new Options().setBinary(findProgram("firefox")).addArguments("--headless");
  for (const [name, value] of Object.entries({ ...FIREFOX_OFFLINE, ...FIREFOX_REPEATABLE })) {
    options.setPreference(name, value);
  }
  const service = new ServiceBuilder(findProgram("geckodriver")).setEnvironment({
    ...env,
    MOZ_CRASHREPORTER_DISABLE: "1",
    // Without it, a released Firefox ignores the preference for its settings server.
    MOZ_REMOTE_SETTINGS_DEVTOOLS: "1",
  });
  return Driver.createSession(options, service.build());
}

async function startWebKit(env: Environment, cleanups: Cleanups): Promise<WebDriver> {
  const { Capabilities, WebDriver } = await import("selenium-webdriver");
  // These two have types only under names that `import` cannot resolve.
  const require = createRequire(import.meta.url);
  const http: typeof import("selenium-webdriver/http") = require("selenium-webdriver/http");
  const remote: typeof import("selenium-webdriver/remote") = require("selenium-webdriver/remote");

  const settings = join(env.XDG_CONFIG_HOME ?? "", "gtk-3.0");
  mkdirSync(settings);
  writeFileSync(join(settings, "settings.ini"), GTK_SETTINGS);

  const service = new remote.DriverService.Builder(findProgram("WebKitWebDriver"))
    .setLoopback(true)
    .setEnvironment({
      ...env,
      DISPLAY: await startDisplay(cleanups),
      GDK_BACKEND: "x11",
      GTK_OVERLAY_SCROLLING: "0",
      NO_AT_BRIDGE: "1",
      // On the GPU's path, one page is not drawn the same way twice.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
    })
    .build();
  cleanups.push(() => service.kill());
  const executor = new http.Executor(new http.HttpClient(await service.start()));
  return WebDriver.createSession(executor, new Capabilities());
}

/**
 * WebKitGTK has no headless mode, so it gets a screen that no one sees. With no window manager, a
 * window has focus only under the screen's own pointer, which rests in the middle. So the screen is
 * a sliver, and the pointer is always over the window's left edge. Returns the screen's name.
 */
async function startDisplay(cleanups: Cleanups): Promise<string> {
  const flags = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "16x400x24"];
  const server = spawn(findProgram("Xvfb"), flags, { stdio: ["ignore", "pipe", "ignore"] });
  const stop = () => server.kill();
  process.once("exit", stop);
  cleanups.push(stop, () => process.off("exit", stop));
  const [number] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  if (!Buffer.isBuffer(number)) throw new Error(`Xvfb ended with code ${number}.`);
  return `:${number.toString().trim()}`;
}
