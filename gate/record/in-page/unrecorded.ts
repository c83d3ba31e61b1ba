// These functions run in the live page.
import type { Dom } from "../../capture/dom.ts";
import type { visibilityReader } from "./visibility.ts";

/** Names what the shot shows that no recording can contain, unless it is compared by picture. */
export function listUnrecordable(
  readDom: () => Dom,
  makeVisibilityReader: typeof visibilityReader,
): string[] {
  const dom = readDom();
  const visibilityOf = makeVisibilityReader(dom);

  const isTainted = (canvas: HTMLCanvasElement) => {
    try {
      return !canvas.toDataURL();
    } catch {
      return true;
    }
  };
  const contentOf = (element: Element): string | false | undefined => {
    const sources = element.ownerDocument.defaultView?.upfrontSources;
    const context = sources?.contexts.get(element) ?? "2d";
    switch (element.localName) {
      case "video":
        return (element as HTMLVideoElement).readyState > 0 && "the video";
      case "canvas":
        if (/gl|gpu/.test(context)) return `the ${/gl/.test(context) ? "WebGL" : "WebGPU"} drawing`;
        return isTainted(element as HTMLCanvasElement) && "the image from another origin";
      case "iframe":
        return !(element as HTMLIFrameElement).contentDocument && "the page from another origin";
      case "embed":
      case "object":
        return "the embedded document";
      default:
        return sources?.closedHosts.has(element) && "the closed shadow root";
    }
  };
  const isPictured = (element: Element | undefined): boolean =>
    !!element && (element.hasAttribute("data-gate-picture") || isPictured(dom.parentOf(element)));

  return dom.find("*").flatMap((element) => {
    const content = contentOf(element);
    if (!content || visibilityOf(element) !== "shown" || isPictured(element)) return [];
    const { width, height } = element.getBoundingClientRect();
    const [name] = element.classList;
    const detail = element.id ? `#${element.id}` : name ? `.${name}` : "";
    return width * height > 0 ? `${content} in ${element.localName}${detail}` : [];
  });
}

/** Names state that a recording does not keep, which may be why a replay differs. */
export function listSuspects(readDom: () => Dom): string[] {
  const { find } = readDom();
  const match = (selector: string) => {
    const [element] = find(selector);
    return element && `<${element.localName}>`;
  };
  const suspects = {
    "the :target state of": match("*:target"),
    "the :active state of": match("body :active"),
    "the :user-invalid state of": match(":user-invalid"),
    "the open picker of": match("input:open"),
    "the controls of": match("audio[controls], video[controls]"),
    "the selection of": getSelection()?.type === "Range" && "text",
    "the highlighting of": CSS.highlights.size > 0 && "text by script",
  };
  return Object.entries(suspects).flatMap(([what, where]) => (where ? `${what} ${where}` : []));
}
