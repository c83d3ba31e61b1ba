import type { Region } from "../capture/pictures.ts";

/** Runs in the live page. Says what it draws in a region that a recording does not keep. */
export function findUnrecorded({ x, y, width, height }: Region): string {
  const elements = [...document.querySelectorAll("body *")];
  const isThere = (element: Element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left <= x + width && right >= x && top <= y + height && bottom >= y;
  };
  const there = elements.filter(isThere);
  const tagOf = (element?: Element | null) => element && `<${element.localName}>`;
  const find = (test: (element: Element) => unknown) => tagOf(there.find(test));
  const match = (selector: string) => find((element) => element.matches(selector));

  const nesting = (element?: Element) =>
    `${tagOf(element)} inside ${tagOf(element?.parentElement)}`;
  const parsed = new DOMParser().parseFromString(document.body.outerHTML, "text/html");
  const reparsed = [...parsed.querySelectorAll("body *:not(noscript *)")];
  const misplaced = elements.find((element, at) => nesting(element) !== nesting(reparsed[at]));

  const rulesOf = ({ cssRules }: CSSStyleSheet) => [...cssRules].map((rule) => rule.cssText).join();
  const isEdited = ({ sheet, textContent }: HTMLStyleElement) => {
    const written = new CSSStyleSheet();
    written.replaceSync(textContent);
    return sheet && !textContent.includes("@import") && rulesOf(sheet) !== rulesOf(written);
  };
  const isScripted = (animation: Animation) =>
    !(animation instanceof CSSAnimation || animation instanceof CSSTransition);

  const suspects = {
    "the shadow DOM of": find((element) => element.shadowRoot),
    "what is shown inside": match("iframe, object, embed, video, audio"),
    "the chosen file of": find(
      (element) => element instanceof HTMLInputElement && element.files?.length,
    ),
    "the blob: address of": match('[src^="blob:"], [href^="blob:"], [style*="blob:"]'),
    "the drawing, which is not 2D, of": find(
      (element) => element instanceof HTMLCanvasElement && !element.getContext("2d"),
    ),
    "the SVG animation of": match(":has(> animate, > animateTransform, > animateMotion, > set)"),
    "the animation that script started on": find((element) =>
      element.getAnimations().some(isScripted),
    ),
    "the :target state of": match(":target"),
    "the validity state of": match(":user-invalid"),
    "the open picker of": match("select:open, input:open"),
    "the selection of": getSelection()?.type === "Range" && "text",
    "the highlighting of": CSS.highlights.size > 0 && "text by script",
    "markup that HTML does not allow:": misplaced && nesting(misplaced),
    // The first adopted sheet is the gate's own.
    "style rules":
      (document.adoptedStyleSheets.length > 1 ||
        [...document.querySelectorAll("style")].some(isEdited)) &&
      "added by script",
  };
  const found = Object.entries(suspects).flatMap(([what, where]) =>
    where ? `${what} ${where}` : [],
  );
  if (found.length > 0)
    return `A recording cannot keep ${found.join(", or ")}. Draw it with plain markup and CSS.`;
  const innermost = tagOf(document.elementFromPoint(x + width / 2, y + height / 2));
  return `The gate cannot tell why. Look for what script gives the ${innermost ?? "page"} there, beside its markup and CSS.`;
}
