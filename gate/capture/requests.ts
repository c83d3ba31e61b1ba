import type { BrowserContext, Page, Request, Response } from "@playwright/test";
import { setTimeout as sleep } from "node:timers/promises";
import { devtools } from "./devtools.ts";

/** How long a shot waits for a request of each type, in milliseconds. It waits for no other type. */
const PATIENCE: Record<string, number> = {
  ...{ document: 10_000, script: 10_000, stylesheet: 10_000, font: 10_000, image: 10_000 },
  // A page that shows its loading state may never get its answer.
  ...{ fetch: 1000, xhr: 1000, other: 1000 },
};

/** What a page can draw with. Its documents, scripts and API responses are never kept. */
const DRAWN_WITH = /^(stylesheet|font|image|other)$/;

export interface Resource {
  url: string;
  type: string;
  bytes: Buffer;
}

interface Traffic {
  /** Each unfinished request, with the time at which a shot stops waiting for it. */
  pending: Map<Request, number>;
  onFinish: () => void;
  responses: Map<string, Response>;
  fonts: Fonts;
}

/** Each font that a context has loaded, by address. */
type Fonts = Map<string, Promise<Resource | undefined>>;

const traffic = new WeakMap<Page, Traffic>();

/** Follows the requests of the context's pages. */
export function watchRequests(context: BrowserContext): void {
  const fonts: Fonts = new Map();
  for (const page of context.pages()) watchPage(page, fonts);
  context.on("page", (page) => watchPage(page, fonts));
}

function watchPage(page: Page, fonts: Fonts): void {
  const state: Traffic = { pending: new Map(), onFinish: () => {}, responses: new Map(), fonts };
  const { pending, responses } = state;
  traffic.set(page, state);

  const finish = (request: Request) => pending.delete(request) && state.onFinish();
  page.on("requestfinished", finish);
  page.on("requestfailed", finish);
  page.on("request", (request) => {
    const patience = PATIENCE[request.resourceType()];
    if (patience) pending.set(request, Date.now() + patience);
  });
  page.on("response", (response) => {
    const request = response.request();
    const isNewPage = request.isNavigationRequest() && request.frame() === page.mainFrame();
    if (isNewPage && !response.headers()["content-disposition"]) {
      pending.clear();
      responses.clear();
    }
    if (!DRAWN_WITH.test(request.resourceType())) return;
    // The next page gets a font from the browser's memory, which keeps it decoded and not its bytes.
    if (request.resourceType() === "font" && response.ok()) {
      const earlier = fonts.get(response.url());
      fonts.set(
        response.url(),
        readBody(response).then((font) => font ?? earlier),
      );
    }
    for (let step: Request | null = request; step; step = step.redirectedFrom()) {
      responses.set(step.url(), response);
    }
  });
}

/** The style sheet, font or image that the open page itself got from an address. */
export async function readResource(page: Page, address: string): Promise<Resource | undefined> {
  const state = traffic.get(page);
  const response = state?.responses.get(address);
  if (!response || response.status() >= 400) return undefined;
  // After a redirect, this is where the file really is.
  const url = response.url();
  return (await (state?.fonts.get(url) ?? readBody(response))) ?? readFromMemory(page, url);
}

/** Every shot of a page asks for the same style sheets, and the browser need send each only once. */
const bodies = new WeakMap<Response, Buffer | undefined>();

async function readBody(response: Response): Promise<Resource | undefined> {
  const bytes = bodies.get(response) ?? (await response.body().catch(() => undefined));
  bodies.set(response, bytes);
  return bytes && { url: response.url(), bytes, type: response.headers()["content-type"] ?? "" };
}

/** An answer of "not modified" has no body, but the page still has the file. */
async function readFromMemory(page: Page, url: string): Promise<Resource | undefined> {
  const session = await devtools(page);
  await session.send("Page.enable");
  const frames = [(await session.send("Page.getResourceTree")).frameTree];
  for (const { frame, resources, childFrames = [] } of frames) {
    frames.push(...childFrames);
    const type = resources.find((it) => it.url === url)?.mimeType;
    if (type === undefined) continue;
    return session.send("Page.getResourceContent", { frameId: frame.id, url }).then(
      ({ content, base64Encoded }) => ({
        url,
        type,
        bytes: Buffer.from(content, base64Encoded ? "base64" : "utf8"),
      }),
      () => undefined,
    );
  }
  return undefined;
}

/** Waits for the requests that are under way now, and says whether there were any. */
export async function untilAnswered(page: Page): Promise<boolean> {
  const state = traffic.get(page);
  const awaited = [...(state?.pending ?? [])].filter(([, limit]) => limit > Date.now());
  if (!state || awaited.length === 0) return false;
  for (const [request, limit] of awaited) {
    while (state.pending.has(request) && limit > Date.now()) {
      const finished = new Promise<void>((resolve) => (state.onFinish = resolve));
      await Promise.race([finished, sleep(limit - Date.now(), undefined, { ref: false })]);
    }
  }
  return true;
}
