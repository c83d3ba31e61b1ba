import type { Pose } from "./settle.ts";

/** Chromium cannot capture a surface much taller. */
export const MAX_HEIGHT = 16_000;

/** A window whose size the gate controls, in any engine. */
export interface Resizable {
  height: number;
  run<Args extends unknown[], Result>(
    script: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>>;
  resize(width: number, height?: number): Promise<void>;
  /** Brings the page to rest, and returns the height of its content. */
  settle(pose: Pose): Promise<number>;
}

/** The sizes that each window was last left with. */
const lastFits = new WeakMap<Resizable, string>();

/** Brings the page to rest in a window as tall as its content, so that nothing has to scroll. */
export async function fitToContent(
  window: Resizable,
  { width, ...pose }: Pose & { width: number },
  minHeight: number,
): Promise<void> {
  const lowest = Math.max(1, Math.ceil(minHeight));
  const fitOf = (content: number) => [width, lowest, window.height, content].join();
  let content = await window.settle(pose);
  // Content that is sized in `vh` grows with the window, so it is measured in the lowest one.
  if (minHeight > 0 && window.height > lowest && content >= window.height) {
    if (lastFits.get(window) === fitOf(content)) return;
    await window.resize(width, lowest);
    content = await window.settle(pose);
  }

  const height = Math.max(lowest, content);
  if (height > MAX_HEIGHT) {
    throw new Error(`The page is ${height} px tall, and the limit is ${MAX_HEIGHT}. Shorten it.`);
  }
  const isShrinking = height < window.height;
  const isGrowing = height > window.height;
  await window.resize(width, height);
  if (isShrinking || (isGrowing && minHeight > 0)) content = await window.settle(pose);
  // What hangs out of the page's box could not be measured while the window had room for it.
  if (isShrinking && content > height) await window.resize(width, content);
  lastFits.set(window, fitOf(content));
}
