import type { Dom } from "../../capture/dom.ts";
import type { ElementState } from "../markup.ts";

/**
 * Runs in the page. Returns a function that reads an element's state. What a person entered or
 * script drew is read only if the picture shows the element.
 */
export function stateReader({
  roots,
  find,
  parentOf,
}: Dom): (element: Element, isShown: boolean) => ElementState {
  const sourcesOf = (element: Element) => element.ownerDocument.defaultView?.upfrontSources;
  const found = new Map<Element, ElementState>();
  const note = (element: Element | null | undefined, state: ElementState) =>
    element && found.set(element, { ...found.get(element), ...state });

  // With no doctype, `:hover` alone matches only links.
  const hovered = find(":hover:not(head)");
  const around = new Set(hovered.map(parentOf));
  const pointedAt = hovered.findLast((element) => !around.has(element));
  if (pointedAt !== document.body && pointedAt !== document.documentElement) {
    note(pointedAt, { hover: true });
  }
  // A shadow host matches too, and comes earlier than what has the focus inside it.
  const focused = find(":focus").at(-1);
  note(focused, { focus: focused?.matches(":focus-visible") ? "keyboard" : "pointer" });

  const placeOf = (element: Element) =>
    [...(sourcesOf(element)?.opened.keys() ?? [])].indexOf(element);
  const open = find("dialog:modal, :popover-open").sort((a, b) => placeOf(a) - placeOf(b));
  open.forEach((element, index) => {
    const layer = index + 1;
    if (element.matches("dialog:modal")) return note(element, { modal: true, layer });
    note(element, { popover: true, layer });
    note(sourcesOf(element)?.opened.get(element), { opens: layer });
  });
  if (CSS.supports("selector(:open)")) note(find("select:open")[0], { picker: true });

  // A replay runs the animations of CSS by itself.
  for (const animation of roots.flatMap((root) => root.getAnimations())) {
    const effect = animation.effect as KeyframeEffect | null;
    const isFromCss = "animationName" in animation || "transitionProperty" in animation;
    if (isFromCss || !effect?.target || effect.getComputedTiming().progress === null) continue;
    const pseudo = effect.pseudoElement ?? "";
    const style = getComputedStyle(effect.target, pseudo);
    const values = effect
      .getKeyframes()
      .flatMap(Object.keys)
      .filter((name) => !/^(offset|computedOffset|easing|composite)$/.test(name))
      .map((name) => [name, Reflect.get(style, name) ?? style.getPropertyValue(name)]);
    const { animated } = found.get(effect.target) ?? {};
    const merged = { ...animated?.[pseudo], ...Object.fromEntries(values) };
    note(effect.target, { animated: { ...animated, [pseudo]: merged } });
  }

  const readField = (field: HTMLInputElement, state: ElementState, isShown: boolean) => {
    const { type, value, selectionStart: start, selectionEnd: end } = field;
    if (type === "checkbox" || type === "radio") {
      state.checked = field.checked;
      if (field.indeterminate) state.indeterminate = true;
    } else if (type === "file") {
      if (isShown && field.files?.length) state.files = [...field.files].map(({ name }) => name);
    } else if (value && type !== "hidden" && type !== "image") {
      const security = getComputedStyle(field).getPropertyValue("-webkit-text-security");
      const isObscured = type === "password" || /disc|circle|square/.test(security);
      // A withheld field keeps some value, for selectors such as `:placeholder-shown`.
      state.value = !isShown ? "0" : isObscured ? "•".repeat(value.length) : value;
      if (isShown && state.focus && start !== null && end !== null) state.selection = [start, end];
    }
  };
  const readDrawing = (canvas: HTMLCanvasElement) => {
    try {
      return canvas.toDataURL();
    } catch {
      // It has drawn an image from another origin. `listUnrecordable` reports that.
      return "";
    }
  };

  return (element, isShown) => {
    const state = { ...found.get(element) };
    const { localName: tag, scrollLeft, scrollTop } = element;
    if (scrollLeft || scrollTop) state.scroll = [scrollLeft, scrollTop];
    if (tag === "input" || tag === "textarea")
      readField(element as HTMLInputElement, state, isShown);
    if (tag === "option" && isShown) state.selected = (element as HTMLOptionElement).selected;
    if (tag === "canvas" && isShown) state.drawing = readDrawing(element as HTMLCanvasElement);
    if (tag.includes("-") && "attachInternals" in element) {
      const isControl = Reflect.get(element.constructor, "formAssociated");
      if (element.matches(":defined")) state.defined = isControl ? "control" : "element";
      const states = [...(sourcesOf(element)?.internals.get(element)?.states ?? [])];
      if (states.length > 0) state.states = states.sort();
    }
    const isControl = "validity" in element || state.defined === "control";
    if (isControl && tag !== "fieldset" && element.matches(":invalid")) state.invalid = true;
    return state;
  };
}
