import type { Page } from "@playwright/test";
import { hash } from "../shared/project.ts";
import { runInPage } from "./devtools.ts";
import { readDom, type Dom } from "./dom.ts";

/** The accessibility tree of the page, or of its marked element, as text with no secret in it. */
export async function readTree(page: Page): Promise<string> {
  const { passwords, hasMasks, hasSubject } = await runInPage(page, hideMasked, readDom);
  try {
    const tree = await (hasSubject ? readSubjectTree(page) : page.ariaSnapshot());
    // An address that script has set contains this run's port.
    const portable = withoutOrigin(tree, page.url());
    return `${passwords.reduce(hidePassword, hideLinkAddresses(portable))}\n`;
  } finally {
    if (hasMasks) await runInPage(page, () => window.upfrontPins.undo.pop()?.());
  }
}

export function withoutOrigin(text: string, pageUrl: string): string {
  const { origin } = new URL(pageUrl);
  return origin === "null" ? text : text.replaceAll(origin, "");
}

/**
 * Stands in for a link's address, which may contain a token. It changes when the path does, and
 * not with the query, the fragment or the port.
 */
export function linkFingerprint(address: string): string {
  const path = address.replace(/[?#].*|(?<=^(?:blob|data):).*/s, "").replace(/:\d+(?=\/|$)/, "");
  return /link-[0-9a-f]{8}/.exec(address)?.[0] ?? `link-${hash(path).slice(0, 8)}`;
}

export function hideLinkAddresses(tree: string): string {
  return tree.replace(/(?<=^ *- \/url: )("?)(.*)\1$/gm, (_, __, address: string) =>
    linkFingerprint(address),
  );
}

async function readSubjectTree(page: Page): Promise<string> {
  for (const frame of page.frames()) {
    const subject = frame.locator("[data-gate-subject]");
    if ((await subject.count()) > 0) return subject.ariaSnapshot();
  }
  throw new Error("The element was removed from the page while its screenshot was being taken.");
}

/** Playwright prints a field's value, and repeats it in the name of a cell or a row around it. */
function hidePassword(tree: string, password: string): string {
  const shown = password.replace(/\s+/g, " ").trim();
  const escaped = JSON.stringify(shown).slice(1, -1);
  const dots = "•".repeat(password.length);
  const lines = tree.split("\n");
  /** The indent of the last line that had the password. Its ancestors have a smaller one. */
  let depth = 0;
  for (let at = lines.length - 1; at >= 0; at--) {
    const line = lines[at] ?? "";
    const value = [`: ${shown}`, `: "${escaped}"`].find((ending) => line.endsWith(ending));
    if (value) lines[at] = `${line.slice(0, -value.length)}: ${dots}`;
    else if (line.indexOf("-") >= depth) continue;
    else lines[at] = line.replaceAll(escaped.replaceAll("'", "''"), dots).replaceAll(escaped, dots);
    depth = line.indexOf("-");
  }
  return lines.join("\n");
}

/** Runs in the page. Takes what is masked out of the tree, until the last undo is called. */
function hideMasked(readDom: () => Dom): {
  passwords: string[];
  hasMasks: boolean;
  hasSubject: boolean;
} {
  const { find } = readDom();

  // Hidden text still names whatever it labels, unless it has a label of its own.
  const masked = find("[data-gate-mask], [data-gate-mask] :is([id], label)");
  const restores = masked.flatMap((element) =>
    Object.entries({ "aria-hidden": "true", "aria-label": "masked" }).map(([name, value]) => {
      const before = element.getAttribute(name);
      element.setAttribute(name, value);
      return () =>
        before === null ? element.removeAttribute(name) : element.setAttribute(name, before);
    }),
  );
  if (masked.length > 0) window.upfrontPins.undo.push(() => restores.forEach((it) => it()));

  const isObscured = (field: HTMLInputElement) =>
    field.type === "password" ||
    /disc|circle|square/.test(getComputedStyle(field).getPropertyValue("-webkit-text-security"));
  const passwords = find<HTMLInputElement>("input, textarea")
    .filter((field) => field.value.trim() && isObscured(field))
    .map(({ value }) => value);
  return {
    passwords,
    hasMasks: masked.length > 0,
    hasSubject: find("[data-gate-subject]").length > 0,
  };
}
