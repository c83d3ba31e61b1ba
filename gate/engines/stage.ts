import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Baseline } from "../record/recording.ts";
import { sendRecorded } from "../record/replay.ts";
import type { Finding } from "../shared/finding.ts";

declare global {
  interface Window {
    /** The errors of a page and its frames. */
    upfrontErrors?: Finding[];
  }
}

export const EMPTY_PAGE = "_stage/";
export const RECORDED = "_recorded/";

export interface Stage {
  /** Ends with a slash. */
  url: string;
  /** What is served under `RECORDED`. */
  files: Baseline["files"];
  close(): void;
}

/**
 * Serves the site, a recording and an empty page to frame them in, all from one origin. Classic
 * WebDriver reports no errors and runs no script before a page's own, so the site's pages get one.
 */
export async function serveStage(siteUrl: string, preparation: string): Promise<Stage> {
  const server = createServer(({ url = "/" }, response) => {
    const path = url.slice(1);
    if (path.startsWith(RECORDED)) sendRecorded(stage.files, path.slice(RECORDED.length), response);
    else if (path === EMPTY_PAGE) sendPage(200, "<!doctype html><title>Stage</title>", response);
    else relay(siteUrl + path, preparation, response).catch(() => response.writeHead(502).end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stage: Stage = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    files: new Map(),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return stage;
}

async function relay(url: string, preparation: string, response: ServerResponse): Promise<void> {
  const answer = await fetch(url);
  const body = Buffer.from(await answer.arrayBuffer());
  if (answer.headers.get("content-type")?.startsWith("text/html")) {
    const script = `<script>(${collectErrors})();${preparation}</script>`;
    // A page may leave out its <head> tag.
    const html = body.toString().replace(/<head\b[^>]*>|(?=<(?!!|html))/i, (tag) => tag + script);
    return sendPage(answer.status, html, response);
  }
  const headers = [...answer.headers].filter(([name]) => /^(content-type|cache-)/.test(name));
  response.writeHead(answer.status, Object.fromEntries(headers)).end(body);
}

function sendPage(status: number, html: string, response: ServerResponse): void {
  response.writeHead(status, { "content-type": "text/html; charset=utf-8" }).end(html);
}

/** Runs first in the page. */
function collectErrors(): void {
  const errors = (window.upfrontErrors = parent.upfrontErrors ?? []);
  const note = (rule: string, ...parts: unknown[]) =>
    errors.push({ rule, message: parts.map(String).join(" ") });
  addEventListener("error", ({ message }) => {
    // This only says that an observer will be called a frame later. Chromium does not report it.
    if (!message.startsWith("ResizeObserver loop")) note("page-error", message);
  });
  addEventListener("unhandledrejection", ({ reason }) => note("page-error", reason));
  console.error = (...parts) => note("console-error", ...parts);
}
