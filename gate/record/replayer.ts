import type { Page } from "@playwright/test";
import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { runInPage } from "../capture/devtools.ts";
import { Camera } from "../capture/camera.ts";
import { restoreState } from "./page-state.ts";
import type { Baseline, ShotRecord } from "./recording.ts";
import { parkPointer } from "../capture/steps.ts";
import type { Picture } from "../capture/types.ts";
import type { Subject } from "../shared/types.ts";

/** Browsers work out every other type from the bytes. */
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** A baseline may come from anyone's branch, so it runs no script and reaches nothing else. */
const POLICY = "default-src 'self' data: 'unsafe-inline'; script-src 'none'";

export function sendRecorded(
  files: Baseline["files"],
  name: string,
  response: ServerResponse,
): void {
  const bytes = files.get(name);
  if (!bytes) return void response.writeHead(404).end();
  response
    .writeHead(200, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      "content-security-policy": POLICY,
      "cache-control": "max-age=86400, immutable",
    })
    .end(bytes);
}

/**
 * Room that was added or taken since the approval is a change, so the approved side keeps its own.
 * Where a record does not say, an example has it in its markup, and a site part in its height.
 */
export function approvedMinHeight(record: ShotRecord, { only, minHeight }: Subject): number {
  return record.minHeight ?? (only ? record.height : Math.min(minHeight, record.height));
}

/** Draws approved markup. Its server holds one baseline's files, and knows nothing of the build. */
export class Replayer {
  readonly camera: Camera;
  readonly #server: Server;
  #files = new Map<string, Buffer>();
  /** The markup that is open, if it has no state and so can be posed again without a load. */
  #reusable: string | undefined;
  #isHovering = false;

  constructor(page: Page) {
    this.camera = new Camera(page);
    this.#server = createServer(({ url = "" }, response) =>
      sendRecorded(this.#files, url.slice(1), response),
    );
    // A drawing that is cut short may start it after `close`, and must not keep the command alive.
    this.#server.unref();
  }

  async draw(baseline: Baseline): Promise<Picture> {
    await this.open(baseline, baseline.record.minHeight ?? 0);
    return this.camera.picture();
  }

  /** Loads a recording and poses it. `alter` may change the page before its state is put back. */
  async open(
    { record, files }: Baseline,
    minHeight: number,
    alter?: (page: Page) => Promise<void>,
  ): Promise<void> {
    if (!this.#server.listening) await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = this.#server.address() as AddressInfo;
    const { camera } = this;
    const hasState = files.get(record.markup)?.includes("data-replay=");
    // When the palette changes, Chromium keeps the old canvas until the next load.
    const isPlain = !alter && !hasState && !record.forcedColors;
    this.#files = files;

    if (this.#isHovering) await parkPointer(camera.page);
    this.#isHovering = false;
    await camera.prepare(record, record.height);
    const isOpen = isPlain && record.markup === this.#reusable;
    this.#reusable = undefined;
    if (!isOpen) await camera.load(`http://127.0.0.1:${port}/${record.markup}`);
    await alter?.(camera.page);
    await camera.pose(record, minHeight);
    if (isPlain) return void (this.#reusable = record.markup);

    const pointer = await runInPage(camera.page, restoreState);
    if (pointer) await camera.page.mouse.move(pointer.x, pointer.y);
    this.#isHovering = pointer !== undefined;
    await camera.pose(record, minHeight);
  }

  close(): void {
    this.#server.closeAllConnections();
    this.#server.close();
  }
}
