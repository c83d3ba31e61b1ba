import type { Page } from "@playwright/test";
import { readResource, type Resource } from "../capture/requests.ts";
import { UNPINNED } from "../capture/stand-in-fonts.ts";
import { HAS_ADDRESS, rewriteAddresses } from "./css-addresses.ts";
import type { SheetSource } from "./in-page/read-sheets.ts";
import type { Snapshot } from "./in-page/snapshot.ts";
import { addFile, type Files } from "./recording.ts";
import { parseSheet, type CssRule } from "./style-sheet.ts";

/** What replaces an address that the page did not load, which could still contain a token. */
const NOT_LOADED = "data:,";

/** A rule, with the address that its own are relative to. */
export interface LocatedRule {
  rule: CssRule;
  within: string[];
  url: string;
}

/** Collects the files that a page drew with, from the answers that the page itself got. */
export class Assets {
  readonly files: Files = new Map();
  readonly #page: Page;
  readonly #blobs: Snapshot["blobs"];
  readonly #contents = new Map<string, Promise<Resource | undefined>>();

  constructor(page: Page, { blobs, hiddenImages }: Snapshot) {
    this.#page = page;
    this.#blobs = blobs;
    for (const url of hiddenImages) this.#contents.set(url, Promise.resolve(undefined));
  }

  /** Stores the file at an address, and returns the address that a replay finds it at. */
  async store(address: string, base: string): Promise<string> {
    if (/^(data:|#|$)/.test(address)) return address;
    if (!URL.canParse(address, base)) return NOT_LOADED;
    const { href, hash } = new URL(address, base);
    const url = href.replace(/#.*/s, "");
    if (hash && url === base.replace(/#.*/s, "")) return hash;
    const content = await this.#read(url);
    return content ? this.add(content) + hash : NOT_LOADED;
  }

  add({ bytes, type }: Resource): string {
    const subtype = /^(?:image|font)\/(?:x-)?([a-z\d]+)/.exec(type)?.[1];
    return addFile(this.files, bytes, `.${subtype ?? "bin"}`);
  }

  async storeAllIn(css: string, base: string): Promise<string> {
    if (!HAS_ADDRESS.test(css) || css.startsWith("@namespace")) return css;
    return rewriteAddresses(css, async (address) => {
      const stored = await this.store(address, base);
      return stored === address ? undefined : stored;
    });
  }

  /** The rules of a sheet, with those that it imports in their place. */
  async readRules({ url, isLinked, text, media }: SheetSource): Promise<LocatedRule[]> {
    const within = media ? [`@media ${media}`] : [];
    const linked = isLinked ? await this.#readLinked(url, within, []) : [];
    return [...linked, ...(await this.#locate(text, url, within, []))];
  }

  async #readLinked(url: string, within: string[], importers: string[]): Promise<LocatedRule[]> {
    const content = importers.includes(url) ? undefined : await this.#read(url);
    if (!content) return [];
    // The live page could not read this sheet to replace its system fonts.
    const isForeign = new URL(content.url).origin !== new URL(this.#page.url()).origin;
    if (isForeign || !/^http/.test(url)) within = [`@supports ${UNPINNED}`, ...within];
    return this.#locate(new TextDecoder().decode(content.bytes), content.url, within, [
      ...importers,
      url,
    ]);
  }

  async #locate(css: string, url: string, outer: string[], importers: string[]) {
    const located: LocatedRule[] = [];
    for (const rule of parseSheet(css)) {
      const within = outer.length > 0 ? [...outer, ...rule.within] : rule.within;
      located.push({ rule, within, url });
      if (!rule.imports || !URL.canParse(rule.imports, url)) continue;
      const imported = await this.#readLinked(new URL(rule.imports, url).href, within, importers);
      for (const it of imported) located.push(it);
    }
    return located;
  }

  #read(url: string): Promise<Resource | undefined> {
    const content = this.#contents.get(url) ?? this.#fetch(url);
    this.#contents.set(url, content);
    return content;
  }

  async #fetch(url: string): Promise<Resource | undefined> {
    if (/^(blob|data):/.test(url)) {
      const inline = this.#blobs[url] ?? url;
      return inline.startsWith("data:") ? readDataAddress(inline) : undefined;
    }
    const resource = await readResource(this.#page, url);
    // An image whose address answers with a page or with data draws nothing of it.
    return resource && !/html|json/.test(resource.type) ? resource : undefined;
  }
}

export async function readDataAddress(address: string): Promise<Resource> {
  const response = await fetch(address);
  const type = response.headers.get("content-type") ?? "";
  return { url: address, bytes: Buffer.from(await response.arrayBuffer()), type };
}
