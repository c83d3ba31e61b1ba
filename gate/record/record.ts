import type { Page } from "@playwright/test";
import { runInPage } from "../capture/devtools.ts";
import { readDom } from "../capture/dom.ts";
import { withoutOrigin } from "../capture/tree.ts";
import type { Capture } from "../capture/types.ts";
import { hash } from "../shared/project.ts";
import { Assets, readDataAddress, type LocatedRule } from "./assets.ts";
import { keepDrawnAttributes } from "./attributes.ts";
import { rewriteAddresses } from "./css-addresses.ts";
import { readSheets } from "./in-page/read-sheets.ts";
import { stateReader } from "./in-page/read-state.ts";
import { readView } from "./in-page/read-view.ts";
import { snapshotPage, type Snapshot } from "./in-page/snapshot.ts";
import { visibilityReader } from "./in-page/visibility.ts";
import { listElements, listScopes, type RecordedDocument, type RecordedElement } from "./markup.ts";
import { storePictures } from "./pictures.ts";
import { addFile, withMarkup, type Baseline, type ShotRecord } from "./recording.ts";
import { couldMatch, writeSheet, type AttributeTest } from "./style-sheet.ts";

type Run = <Args extends unknown[], Result>(
  script: (...args: Args) => Result,
  ...args: Args
) => Promise<Awaited<Result>>;

/**
 * Turns the page, as it was just captured, into a baseline that needs nothing of the app. With a
 * `minHeight`, a replay fits its window to the content. Without one, the window keeps its size.
 */
export async function recordBaseline(
  page: Page,
  capture: Capture,
  minHeight?: number,
): Promise<Baseline> {
  const [snapshot, view] = await Promise.all([readPage(page), runInPage(page, readView)]);
  const { markup } = snapshot;
  const assets = new Assets(page, snapshot);
  const tests = await storeStyles(snapshot, assets, { isPrinted: view.media.media === "print" });
  await storeElementFiles(markup, tests, assets);
  await storePictures(page, markup, capture.png, assets.files);

  const record: Omit<ShotRecord, "markup" | "assets"> = {
    version: 2,
    ...view,
    // On a phone the page may be laid out wider than the window.
    ...(minHeight === undefined ? { ...page.viewportSize(), fixedWindow: true } : { minHeight }),
    pixels: capture.pixels,
    tree: capture.tree,
  };
  return withMarkup({ record, files: assets.files, png: capture.png }, markup);
}

/** Changes whenever the page's title, its markup, its state or the CSS that it could use does. */
export async function fingerprintPage(page: Page): Promise<string> {
  const snapshot = await readPage(page);
  // The pixels show which fonts are drawn. Whether Storybook's spinner loaded its font is chance.
  await storeStyles(snapshot, new Assets(page, snapshot), { withoutFonts: true });
  // Only its addresses say what the page's own is, and those are in the markup already.
  delete snapshot.markup.root.attributes?.["data-gate-base"];
  // The order of classes means nothing, and Storybook's own depends on the story before.
  const sortClasses = (key: string, value: unknown) =>
    key === "class" ? `${value}`.split(/\s+/).sort() : value;
  const markup = withoutOrigin(JSON.stringify(snapshot.markup, sortClasses), page.url());
  return hash(snapshot.title, renumberReactIds(markup));
}

/** React's `useId` counts on from the stories that the page showed before. Equal ids stay equal. */
function renumberReactIds(markup: string): string {
  const numbers = new Map<string, number>();
  return markup.replace(/(?:_r_|:r|«r)[0-9a-v]+[_:»]/g, (id) => {
    if (!numbers.has(id)) numbers.set(id, numbers.size);
    return `_r_${numbers.get(id)}_`;
  });
}

/** Reads the page that `run` reaches, in any engine. */
export async function takeSnapshot(run: Run): Promise<Snapshot> {
  const helpers = [readDom, readSheets, stateReader, visibilityReader] as const;
  return JSON.parse(await run(snapshotPage, ...helpers));
}

function readPage(page: Page): Promise<Snapshot> {
  return takeSnapshot((script, ...args) => runInPage(page, script, ...args));
}

/**
 * Gives each scope one CSS file, with only the rules that the markup could use. Returns the tests
 * that those rules make of attributes.
 */
async function storeStyles(
  { markup, sheets, unusedFonts }: Snapshot,
  assets: Assets,
  { isPrinted = false, withoutFonts = false },
): Promise<AttributeTest[]> {
  const classes = new Set(
    listElements(markup.root).flatMap(({ attributes }) => attributes?.class?.split(/\s+/) ?? []),
  );
  const isUsed = ({ rule, within }: LocatedRule) =>
    couldMatch(rule, classes) &&
    !(rule.fontFamily && (withoutFonts || unusedFonts.includes(rule.fontFamily))) &&
    (isPrinted || !within.includes("@media print"));
  const used = await Promise.all(
    sheets.map(async (sheet) => (await assets.readRules(sheet)).filter(isUsed)),
  );

  const write = async (indexes: string[]) => {
    const rules = [];
    for (const { rule, within, url } of indexes.flatMap((index) => used[Number(index)] ?? [])) {
      const text = await assets.storeAllIn(rule.text, url);
      // Most subsets of a font are never loaded.
      const isUnloaded = rule.fontFamily && !/local\(|url\((?!data:,)/.test(text);
      if (!isUnloaded) rules.push({ within, text });
    }
    return rules.length > 0 ? [addFile(assets.files, writeSheet(rules), ".css")] : [];
  };
  const written = new Map<string, string[]>();
  for (const scope of listScopes(markup)) {
    const key = scope.sheets.join();
    scope.sheets = written.get(key) ?? (await write(scope.sheets));
    written.set(key, scope.sheets);
  }
  return used.flat().flatMap(({ rule }) => rule.attributes);
}

/** Filters the attributes, and stores the images that elements name or have drawn. */
async function storeElementFiles(
  markup: RecordedDocument,
  tests: AttributeTest[],
  assets: Assets,
): Promise<void> {
  // A frame comes after the document around it, so its own base is the one that stays.
  const bases = new Map<RecordedElement, string>();
  for (const root of listElements(markup.root)) {
    const base = root.attributes?.["data-gate-base"];
    if (base) for (const element of listElements(root)) bases.set(element, base);
  }
  keepDrawnAttributes(markup.root, tests);

  for (const [{ tag, namespace, attributes = {}, state }, base] of bases) {
    for (const [name, value] of Object.entries(attributes)) {
      const isFile = namespace
        ? name === "href" && tag !== "a"
        : /^(src|poster|background)$/.test(name) && !tag.includes("-");
      if (state?.withheld) {
        if (name === "style")
          attributes.style = await rewriteAddresses(value, async () => "data:,");
      } else if (isFile) {
        attributes[name] = await assets.store(value, base);
      } else if (name === "srcset") {
        const [address = "", ...descriptor] = value.split(/\s+/);
        attributes.srcset = [await assets.store(address, base), ...descriptor].join(" ");
      } else if (name === "style" || namespace) {
        attributes[name] = await assets.storeAllIn(value, base);
      }
    }
    if (state?.drawing?.startsWith("data:image")) {
      state.drawing = assets.add(await readDataAddress(state.drawing));
    } else delete state?.drawing;
  }
}
