import { copyText } from "./clipboard.ts";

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
    const isCopied = await copyText(Promise.resolve(getText())).catch(() => false);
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
