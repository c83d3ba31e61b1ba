import { chromium } from "@playwright/test";
import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { contextOptions } from "../capture/browser.ts";
import { Camera } from "../capture/camera.ts";
import { holdPage } from "../capture/hold.ts";
import { gateLaunchOptions } from "../capture/launch.ts";
import { readDom } from "../capture/dom.ts";
import { untilQuiet } from "../capture/settle.ts";
import { parkPointer } from "../capture/steps.ts";
import { prepareContext } from "../record/prepare.ts";
import { recordBaseline } from "../record/record.ts";
import { Replayer } from "../record/replayer.ts";
import { verifyRecording } from "../record/verify.ts";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".gif": "image/gif",
  ".png": "image/png",
  ".woff2": "font/woff2",
};

/** A loopback server. `files` maps a path to its content, or to a function that answers. */
export async function serveFiles(files = {}) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = files[pathname];
    if (typeof file === "function") return file(request, response);
    response
      .writeHead(file === undefined ? 404 : 200, {
        "content-type": TYPES[extname(pathname)] ?? TYPES[".html"],
        ...(pathname.endsWith(".woff2") && { "access-control-allow-origin": "*" }),
        ...(/\.(woff2|svg|gif)$/.test(pathname) && { "cache-control": "max-age=3600" }),
      })
      .end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    files,
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => (server.closeAllConnections(), server.close()),
  };
}

/** A browser with a live tab and a replayer, for tests of recording that need no project on disk. */
export class Studio {
  static async open({ launch = gateLaunchOptions(), pins, files } = {}) {
    const studio = new Studio();
    studio.site = await serveFiles(files);
    studio.browser = await chromium.launch(launch);
    const context = await studio.browser.newContext({ ...contextOptions, viewport: null });
    await prepareContext(context, pins);
    studio.camera = new Camera(await context.newPage());
    studio.page = studio.camera.page;
    studio.replayer = new Replayer(studio.browser);
    return studio;
  }

  /** Serves a page with this body, and returns its address. */
  publish(body, { doctype = "<!doctype html>" } = {}) {
    this.site.files["/"] = `${doctype}<html lang="en"><title>Test</title><body>${body}`;
    return `${this.site.url}/`;
  }

  /** Captures and records an address as the gate's own sources do. `act` is given the page first. */
  async visit(url, { act, minHeight = 200, verify = true, ...options } = {}) {
    const { camera, page } = this;
    const view = { width: 400, theme: "light", darkMode: "media", forcedColors: false, ...options };
    await parkPointer(page);
    await camera.prepare(view, minHeight || 1);
    await camera.load(url);
    await camera.pose(view, minHeight);
    if (act) {
      await act(page);
      await camera.run(untilQuiet, readDom);
      await camera.pose(view, minHeight);
    }
    const capture = await camera.capture();
    const baseline = await recordBaseline(page, capture, minHeight);
    const refusal = verify
      ? await verifyRecording(this.replayer, page, baseline, capture)
      : undefined;
    return { capture, baseline, refusal };
  }

  shoot(body, options = {}) {
    return this.visit(this.publish(body, options), options);
  }

  /** A page in a context with a test's own options, as Playwright's fixtures would give it. */
  async usersPage(options = {}) {
    const context = await this.browser.newContext({
      viewport: { width: 400, height: 300 },
      ...options,
    });
    await prepareContext(context);
    return context.newPage();
  }

  /** Captures and records a page that the test has opened, and releases it. */
  async hold(page, options) {
    const held = await holdPage(page, options);
    try {
      const capture = await held.capture();
      const baseline = await recordBaseline(page, capture);
      const refusal = await verifyRecording(this.replayer, page, baseline, capture);
      return { capture, baseline, refusal };
    } finally {
      await held.release();
    }
  }

  async close() {
    await this.replayer.close();
    await this.browser.close();
    this.site.close();
  }
}

/** Everything that would be committed for a baseline, as text. */
export function storedText({ record, files }) {
  return [JSON.stringify(record), ...files.values()].join("\n");
}
