import { useLayoutEffect, useRef, useState, type RefObject, type UIEvent } from "react";
import type { Region } from "../model.ts";

const MAX_SCALE = 32;
const MIN_SCALE = 0.125;
/** Below this, a shot's text cannot be read, so it opens at full size instead of fitted. */
const READABLE_SCALE = 0.8;
/** Pixels of the picture to keep in view around a change. */
const CONTEXT = 24;

interface Size {
  width: number;
  height: number;
}

/** A scale, and the point of the picture to put in the middle. It lasts while its shot is open. */
interface Zoom {
  id: string;
  scale: number;
  x: number;
  y: number;
  region: number;
}

interface Lens {
  stage: RefObject<HTMLDivElement | null>;
  scale: number;
  /** Which region is zoomed to, or -1. */
  region: number;
  /** The stretch of the scaled picture that is in view, and where in it the middle point is, as a percentage. */
  view: { left: number; width: number; middle: number };
  /** Changes whenever the view is set anew, and not when it is scrolled. */
  aim: string;
  fit: () => void;
  zoomBy: (factor: number) => void;
  zoomToNext: () => void;
  onScroll: (event: UIEvent) => void;
}

/** One zoom and one scroll position for all the panes on the stage. A shot opens on `focus`. */
export function useLens(
  id: string,
  picture: Size,
  { regions, focus }: { regions: Region[]; focus: Region | undefined },
  paneCount: number,
): Lens {
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>(picture);
  const [scrolled, setScrolled] = useState(0);
  const [lastZoom, setZoom] = useState<Zoom>();

  // A large region is shown from its start.
  const centreOn = ({ x, y, width, height }: Region, scale: number) => ({
    x: x + Math.min(width, room.width / scale - CONTEXT) / 2,
    y: y + Math.min(height, room.height / scale - CONTEXT) / 2,
  });
  const fitted = Math.min(1, room.width / picture.width);
  const opening = focus && fitted < READABLE_SCALE ? 1 : fitted;
  const zoom =
    lastZoom?.id === id
      ? lastZoom
      : { id, scale: opening, region: -1, ...(focus ? centreOn(focus, opening) : { x: 0, y: 0 }) };
  const { scale, x, y } = zoom;
  const width = Math.min(room.width, picture.width * scale);
  const left = Math.max(0, Math.min(picture.width * scale - width, x * scale - width / 2));

  useLayoutEffect(() => {
    const [pane] = panesOf(stage.current);
    if (!pane) return;
    const measure = () => setRoom({ width: pane.clientWidth, height: pane.clientHeight });
    // The observer first reports a frame later, and a key may come sooner.
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(pane);
    return () => observer.disconnect();
  }, [id, paneCount]);

  useLayoutEffect(() => {
    for (const pane of panesOf(stage.current))
      pane.scrollTo(left, y * scale - pane.clientHeight / 2);
  }, [id, lastZoom, scale, left, y, paneCount]);

  return {
    stage,
    scale,
    region: zoom.region,
    view: {
      left: scrolled,
      width,
      middle: focus ? Math.round(((x * scale - left) / width) * 100) : 50,
    },
    aim: [id, scale, zoom.region].join(),
    fit: () => setZoom({ ...zoom, scale: fitted, region: -1 }),
    zoomBy(factor) {
      const [pane] = panesOf(stage.current);
      if (!pane) return;
      const next = 2 ** Math.round(Math.log2(scale * factor));
      setZoom({
        ...zoom,
        scale: Math.min(MAX_SCALE, Math.max(MIN_SCALE, next)),
        x: (pane.scrollLeft + width / 2) / scale,
        y: (pane.scrollTop + Math.min(room.height, picture.height * scale) / 2) / scale,
      });
    },
    zoomToNext() {
      const region = (zoom.region + 1) % regions.length;
      const change = regions[region] ?? { x: 0, y: 0, ...picture };
      const fitting = Math.min(
        room.width / (change.width + CONTEXT),
        room.height / (change.height + CONTEXT),
      );
      // A whole scale keeps every pixel the same size.
      const next = Math.min(MAX_SCALE, Math.max(1, Math.floor(fitting)));
      setZoom({ id, scale: next, region, ...centreOn(change, next) });
    },
    onScroll({ currentTarget: { scrollLeft, scrollTop } }) {
      setScrolled(scrollLeft);
      for (const pane of panesOf(stage.current)) {
        if (pane.scrollLeft !== scrollLeft || pane.scrollTop !== scrollTop)
          pane.scrollTo(scrollLeft, scrollTop);
      }
    },
  };
}

function panesOf(stage: HTMLElement | null): Element[] {
  return [...(stage?.querySelectorAll(".pane") ?? [])];
}
