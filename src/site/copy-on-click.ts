const CONFIRMATION_MILLISECONDS = 2000;

/** Makes a `CopyButton` copy some text. `otherWay` says where to get the text if copying fails. */
export function copyOnClick(
  button: Element | null,
  getText: () => string | Promise<string>,
  otherWay: () => string,
): void {
  const status = button?.nextElementSibling;
  let timer: number | undefined;

  button?.addEventListener("click", async () => {
    status?.replaceChildren();
    // Safari allows the write only during the click, so the text goes in as a promise.
    const blob = Promise.resolve(getText()).then(
      (text) => new Blob([text], { type: "text/plain" }),
    );
    let isCopied = true;
    try {
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    } catch {
      isCopied = false;
    }
    status?.replaceChildren(isCopied ? "Copied" : `Could not copy. ${otherWay()}`);
    status?.toggleAttribute("data-failed", !isCopied);
    button.toggleAttribute("data-copied", isCopied);
    clearTimeout(timer);
    timer = window.setTimeout(
      () => button.removeAttribute("data-copied"),
      CONFIRMATION_MILLISECONDS,
    );
  });
}
