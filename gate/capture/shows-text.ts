/**
 * What a scene's `see` step waits for, in the gate and in stories. It runs in the page, and looks
 * into open shadow roots. Case and line breaks are left to the styles.
 */
export function showsText(text: string): boolean {
  const plain = (words: string) => words.replace(/\s+/g, " ").trim().toLowerCase();
  const shows = (root: Document | ShadowRoot, tops: Element[]): boolean => {
    // `innerText` has only what is shown, unless the element itself is not.
    const shown = tops.filter(
      (it) => getComputedStyle(it).display === "contents" || it.checkVisibility(),
    );
    const words = shown.map((it) => (it as Partial<HTMLElement>).innerText ?? "").join(" ");
    if (plain(words).includes(plain(text))) return true;
    const inner = [...root.querySelectorAll("*")].flatMap(({ shadowRoot }) => shadowRoot ?? []);
    return inner.some((it) => shows(it, [...it.children]));
  };
  return shows(document, [document.body]);
}
