import type { ServerResponse } from "node:http";
import { extname } from "node:path";
import { buildPage } from "./in-page/build.ts";
import { listElements } from "./markup.ts";
import { readMarkup, type Baseline, type Files } from "./recording.ts";

/** The name of the empty page that a recording is built in. Its files are served beside it. */
export const REPLAY_PAGE = "index.html";

/** Browsers work out every other type from the bytes. */
const TYPES: Record<string, string> = { ".html": "text/html", ".svg": "image/svg+xml" };

/** A baseline may come from anyone's branch, so it runs no script and reaches nothing else. */
const POLICY = "default-src 'self' data: 'unsafe-inline'; script-src 'none'";

export function sendRecorded(files: Files, name: string, response: ServerResponse): void {
  const bytes = name === REPLAY_PAGE ? "<!doctype html><meta charset=utf-8>" : files.get(name);
  if (!bytes) return void response.writeHead(404).end();
  response
    .writeHead(200, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      "content-security-policy": POLICY,
      "cache-control": "max-age=86400, immutable",
    })
    .end(bytes);
}

/** The call that builds a recording in the replay page. */
export function buildCall({
  record,
  files,
}: Baseline): [typeof buildPage, string, Record<string, string>] {
  const sheets = record.assets.filter((name) => name.endsWith(".css"));
  const css = Object.fromEntries(sheets.map((name) => [name, `${files.get(name)}`]));
  return [buildPage, `${files.get(record.markup)}`, css];
}

/** Whether anything must be put back once the recording is built. */
export function hasState({ record, files }: Baseline): boolean {
  // Building has already given an element these parts of its state.
  return /"state":\{(?!("withheld":true|"defined":"element")\})/.test(
    `${files.get(record.markup)}`,
  );
}

export function hasPictures({ record, files }: Baseline): boolean {
  return `${files.get(record.markup)}`.includes('"picture":"');
}

/**
 * Building a recording in the page of the last one is much faster than a load. This keeps track of
 * what a page cannot forget, and so knows when it must be loaded after all.
 */
export class PageHistory {
  /** The kind of each custom element that has been defined. Absent when the page needs a load. */
  #defined: Map<string, string> | undefined;

  /** Notes that the recording is about to be built, and says whether to load the page first. */
  needsLoadFor(baseline: Baseline): boolean {
    const { media, device } = baseline.record;
    const elements = listElements(readMarkup(baseline).root);
    // These outlast the document: a forced palette's canvas, what a meta tag sets, a native list.
    const isLasting =
      !!media.forcedColors ||
      !!device?.isMobile ||
      elements.some(
        ({ attributes, state }) => attributes?.name === "color-scheme" || state?.picker,
      );
    const before = this.#defined;
    const clashes = elements.some(
      ({ tag, state }) => before?.has(tag) && before.get(tag) !== state?.defined,
    );
    const needsLoad = !before || isLasting || clashes;

    const defined = needsLoad ? new Map<string, string>() : before;
    for (const { tag, state } of elements) if (state?.defined) defined.set(tag, state.defined);
    this.#defined = isLasting ? undefined : defined;
    return needsLoad;
  }

  forget(): void {
    this.#defined = undefined;
  }
}
