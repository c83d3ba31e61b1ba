// These functions run in a replayed page, in any engine.
import type { Dom, Root } from "../../capture/dom.ts";
import type { ElementState } from "../markup.ts";
import type { StandIn } from "./build.ts";

export interface Point {
  x: number;
  y: number;
}

/** Puts recorded state back. Only a real pointer can hover, so it returns where that belongs. */
export async function restoreState(readDom: () => Dom): Promise<Point | undefined> {
  const { roots, find, boxOf } = readDom();
  const marked = find("[data-replay]").map((element) => ({
    element,
    state: JSON.parse(element.dataset.replay ?? "") as ElementState,
  }));

  for (const { element, state } of marked) {
    const field = element as HTMLInputElement;
    for (const key of ["value", "checked", "indeterminate", "selected"] as const) {
      if (key in state) Object.assign(element, { [key]: state[key] });
    }
    if (state.files) {
      const chosen = new DataTransfer();
      for (const name of state.files) chosen.items.add(new File([], name));
      field.files = chosen.files;
    }
    if (state.invalid && state.defined) {
      (element as StandIn).internals.setValidity({ customError: true }, "Invalid");
    } else if (state.invalid) field.setCustomValidity("Invalid");
    if (state.drawing) {
      const image = Object.assign(new Image(), { src: state.drawing });
      await image.decode().catch(() => {});
      if (image.naturalWidth)
        (element as HTMLCanvasElement).getContext("2d")?.drawImage(image, 0, 0);
    }
    for (const [pseudo, values] of Object.entries(state.animated ?? {})) {
      element.animate([values, values], { fill: "both", pseudoElement: pseudo || null });
    }
  }

  const opened = marked.filter(({ state }) => state.modal || state.popover);
  opened.sort((a, b) => (a.state.layer ?? 0) - (b.state.layer ?? 0));
  for (const { element, state } of opened) {
    if (state.modal) {
      element.removeAttribute("open");
      (element as HTMLDialogElement).showModal();
    } else {
      const source = marked.find((it) => it.state.opens && it.state.opens === state.layer)?.element;
      element.showPopover(source ? { source } : {});
    }
  }

  // Opening a dialog moves focus, so focus comes second.
  for (const root of roots.toReversed()) (root.activeElement as HTMLElement | null)?.blur();
  for (const { element, state } of marked) {
    if (state.picker && !element.matches(":open")) (element as HTMLSelectElement).showPicker();
    if (state.focus) {
      element.blur();
      element.focus({ preventScroll: true, focusVisible: state.focus === "keyboard" });
    }
    if (state.selection) (element as HTMLInputElement).setSelectionRange(...state.selection);
  }
  for (const { element, state } of marked) {
    const [left, top] = state.scroll ?? [0, 0];
    if (state.scroll || opened.length > 0) element.scrollTo({ left, top, behavior: "instant" });
  }

  const hovered = marked.find(({ state }) => state.hover)?.element;
  if (!hovered) return undefined;
  // Its middle may be covered by a child, which the pointer was not on.
  const steps = [0.5, 0, 1, 0.25, 0.75, 0.1, 0.9];
  const points = [...hovered.getClientRects()].flatMap(({ x, y, width, height }) =>
    steps.flatMap((down) =>
      steps.map((along) => new DOMRect(x + 1 + (width - 2) * along, y + 1 + (height - 2) * down)),
    ),
  );
  const root = hovered.getRootNode() as Root;
  const isOnIt = ({ x, y }: Point) =>
    root.elementFromPoint(x, y) === hovered &&
    !hovered.shadowRoot?.contains(hovered.shadowRoot.elementFromPoint(x, y));
  // A slot has no box, so the pointer was on the text that it shows.
  const text = new Range();
  const [slotted] = (hovered as Partial<HTMLSlotElement>)
    .assignedNodes?.({ flatten: true })
    .filter((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim()) ?? [hovered];
  text.selectNodeContents(slotted ?? hovered);
  const line = text.getClientRects()[0];
  const point =
    points.find(isOnIt) ??
    points[0] ??
    (line && new DOMRect(line.x + line.width / 2, line.y + line.height / 2));
  if (!point) return undefined;
  const { x, y } = boxOf(hovered, point);
  return { x, y };
}

/** Lays the approved pixels of each element that is compared by picture alone over its box. */
export async function showPictures(readDom: () => Dom): Promise<void> {
  const { find, boxOf } = readDom();
  const [subject] = find("[data-gate-subject]");
  const area = subject ? boxOf(subject) : { x: -scrollX, y: -scrollY };
  for (const element of find("[data-gate-picture][data-replay]")) {
    const { picture }: ElementState = JSON.parse(element.dataset.replay ?? "");
    if (!picture) continue;
    const box = boxOf(element);
    const left = Math.floor(Math.max(box.x, area.x)) + scrollX;
    const top = Math.floor(Math.max(box.y, area.y)) + scrollY;
    const image = Object.assign(new Image(), { src: picture, alt: "", popover: "manual" });
    await image.decode();
    const width = image.naturalWidth / devicePixelRatio;
    image.style.cssText = `all: initial; position: absolute; left: ${left}px; top: ${top}px; width: ${width}px; pointer-events: none; image-rendering: pixelated`;
    document.documentElement.append(image);
    image.showPopover();
  }
}
