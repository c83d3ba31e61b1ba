import type { Box, StyleChange } from "./in-page.ts";
import type { Outline } from "./outline.ts";

/** What a positioning script writes into a popup's `style` attribute. */
const PLACEMENT = /^(inset-|translate$|transform|--)/;
const SIZE = /^(min-|max-)?(width|height)$/;

/** The boxes of some elements in each recording, by their numbers in the current one. */
export type Boxes = Record<"approved" | "current", Map<number, Box>>;

/** The elements that a popup may be placed against. */
export function findTriggers(ancestors: Map<number, Outline[]>): number[] {
  return [...ancestors].flatMap(([id, path]) => {
    const { attributes, state } = path.at(-1) as Outline;
    const isOpen = attributes["aria-expanded"] === "true" || "aria-describedby" in attributes;
    // A tooltip's trigger is hovered, or contains what is.
    return isOpen ? id : state.hover || state.focus ? path.slice(-3).map((it) => it.id) : [];
  });
}

/** A change that a positioning script may have made, given the `style` attributes that changed. */
export function isPlacement(
  { id, pseudo, property }: StyleChange,
  restyled: Map<number, string>,
): boolean {
  const style = restyled.get(id);
  if (style === undefined || pseudo) return false;
  return SIZE.test(property)
    ? new RegExp(`(^|;)\\s*${property}:`).test(style)
    : PLACEMENT.test(property);
}

/** A popup may move because it grew, but its size follows only a trigger that changed. */
export function canFollow(
  { property }: StyleChange,
  trigger: number,
  { approved, current }: Boxes,
): boolean {
  return !SIZE.test(property) || !isSameBox(approved.get(trigger), current.get(trigger));
}

/** The trigger that this popup moved with, if it sits against one as it did before. */
export function findFollowedTrigger(
  popup: number,
  triggers: number[],
  { approved, current }: Boxes,
): number | undefined {
  const [before, after] = [approved.get(popup), current.get(popup)];
  if (!before || !after?.floats) return undefined;
  return triggers.find((trigger) => {
    const [from, to] = [approved.get(trigger), current.get(trigger)];
    if (!from || !to || (isSameBox(from, to) && isSameSize(before, after))) return false;
    return (["x", "y"] as const).every((axis) => {
      const [popupMoves, triggerMoves] = [movesOf(before, after, axis), movesOf(from, to, axis)];
      // It may stay at the window's edge. Scripts round its position to a whole pixel.
      return popupMoves.some((it) => it === 0 || triggerMoves.some((by) => Math.abs(it - by) < 1));
    });
  });
}

/** How far a box's start, middle and end have moved along an axis. */
function movesOf(before: Box, after: Box, axis: "x" | "y"): number[] {
  const size = axis === "x" ? "width" : "height";
  const growth = after[size] - before[size];
  return [0, 0.5, 1].map((share) => after[axis] - before[axis] + growth * share);
}

function isSameSize(a: Box, b: Box): boolean {
  return a.width === b.width && a.height === b.height;
}

export function isSameBox(a: Box | undefined, b: Box | undefined): boolean {
  return Boolean(a && b && a.x === b.x && a.y === b.y && isSameSize(a, b));
}
