import type { Page } from "@playwright/test";
import { posix } from "node:path";
import { runInPage } from "../capture/devtools.ts";
import { rewriteAddresses } from "./css-addresses.ts";
import { findPackagedFont } from "./fonts.ts";
import { snapshotPage, type PageSnapshot } from "./page-state.ts";
import { hash } from "../shared/project.ts";
import type { Baseline } from "./recording.ts";
import type { Capture } from "../capture/types.ts";
import type { Shot, Subject } from "../shared/types.ts";
import { keepUsedCss } from "./used-css.ts";

const INLINE = /^(data:|#)/;

/** Turns the page, as it was just captured, into a baseline that needs nothing of the build. */
export async function recordBaseline(
  page: Page,
  { minHeight }: Subject,
  shot: Shot,
  capture: Capture,
): Promise<Baseline> {
  const snapshot = await runInPage(page, snapshotPage);
  const { origin } = new URL(page.url());
  const files = new Map<string, Buffer>();
  const fonts: Record<string, string> = {};

  const keep = (bytes: Buffer, extension: string) => {
    const name = hash(bytes) + extension;
    files.set(name, bytes);
    return name;
  };

  // Only what the page really loaded is kept: most subsets of a font never are.
  const names = new Map<string, string>();
  const downloads = new Map<string, Buffer>();
  for (const url of new Set([...snapshot.loaded, ...snapshot.files].map(withoutFragment))) {
    if (url.startsWith(`${origin}/`) && !/\.m?js$/.test(url))
      downloads.set(url, await download(url));
  }
  const nameOf = (url: string) => {
    const bytes = downloads.get(withoutFragment(url));
    if (bytes && !names.has(url)) {
      const name = keep(bytes, posix.extname(new URL(url).pathname) || ".bin");
      const font = name.endsWith(".woff2") && findPackagedFont(bytes);
      if (font) fonts[name] = font;
      names.set(url, name);
    }
    return names.get(url);
  };

  const css = snapshot.sheets.map((sheet) => {
    const text = sheet.text ?? new TextDecoder().decode(downloads.get(sheet.url));
    return relinkCss(text, sheet, snapshot, nameOf);
  });
  const html = snapshot.html
    .replaceAll(origin, "")
    .replace("{{styles}}", keep(Buffer.from(`${css.join("").trim()}\n`), ".css"))
    .replace(/\{\{style:(\d+)\}\}/g, (_, index: string) => {
      const style = snapshot.styles[Number(index)] ?? "";
      const relinked = rewriteAddresses(style, (address) => relink(address, snapshot.base, nameOf));
      return relinked.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    })
    .replace(/\{\{file:(\d+)\}\}/g, (text, index: string) => {
      const url = snapshot.files[Number(index)];
      return (url && nameOf(url)) ?? text;
    });
  const markup = keep(Buffer.from(html), ".html");

  const { width, theme, forcedColors } = shot;
  const { height, pixels, tree, png } = capture;
  const assets = [...files.keys()].filter((name) => name !== markup && !(name in fonts));
  const record = {
    width,
    height,
    minHeight,
    theme,
    forcedColors,
    pixels,
    markup,
    assets,
    fonts,
    tree,
  };
  return { record, png, files };
}

function relinkCss(
  text: string,
  { url, within }: PageSnapshot["sheets"][number],
  { classes, unusedFonts }: PageSnapshot,
  nameOf: (url: string) => string | undefined,
): string {
  const root = keepUsedCss(
    within.reduceRight((css, rule) => `${rule}{${css}}`, text),
    new Set(classes),
  );
  // Each imported sheet is recorded in its own right.
  root.walkAtRules(/^import$/i, (rule) => void rule.remove());
  root.walkAtRules(/^font-face$/i, (face) =>
    face.walkDecls(/^font-family$/i, ({ value }) => {
      if (unusedFonts.map(unquoted).includes(unquoted(value))) face.remove();
    }),
  );
  root.walkDecls((declaration) => {
    let isNeeded = !declaration.value.includes("url(");
    declaration.value = rewriteAddresses(declaration.value, (address) => {
      const name = relink(address, url, nameOf);
      if (name || INLINE.test(address)) isNeeded = true;
      return name;
    });
    if (!isNeeded && declaration.prop === "src") declaration.parent?.remove();
  });
  return root.toString();
}

/** The stored file that an address leads to, if there is one. */
function relink(
  address: string,
  base: string,
  nameOf: (url: string) => string | undefined,
): string | undefined {
  const target = INLINE.test(address) ? null : URL.parse(address, base);
  const name = target && nameOf(target.href);
  return name ? name + target.hash : undefined;
}

function unquoted(family: string): string {
  return family.replace(/["']/g, "");
}

function withoutFragment(url: string): string {
  return url.replace(/#.*/, "");
}

async function download(url: string): Promise<Buffer> {
  return Buffer.from(await (await fetch(url)).arrayBuffer());
}
