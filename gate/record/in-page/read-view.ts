import type { ShotRecord } from "../recording.ts";

/** Runs in the page. Reads the window and the device that a replay must be drawn with. */
export function readView(): Pick<ShotRecord, "width" | "height" | "media" | "device"> {
  const matches = (query: string) => matchMedia(query).matches;
  const device: ShotRecord["device"] = {
    ...(devicePixelRatio !== 1 && { deviceScaleFactor: devicePixelRatio }),
    ...(navigator.maxTouchPoints > 0 && matches("(pointer: coarse)") && { hasTouch: true }),
    ...("orientation" in window && { isMobile: true }),
    ...(navigator.language !== "en-US" && { locale: navigator.language }),
    ...(!window.upfrontPins.pinFonts && { systemFonts: true }),
  };
  return {
    width: innerWidth,
    height: innerHeight,
    media: {
      colorScheme: matches("(prefers-color-scheme: dark)") ? "dark" : "light",
      ...(matches("(forced-colors: active)") && { forcedColors: "active" }),
      ...(matches("(prefers-reduced-motion: reduce)") && { reducedMotion: "reduce" }),
      ...(matches("(prefers-contrast: more)") && { contrast: "more" }),
      ...(matches("print") && { media: "print" }),
    },
    ...(Object.keys(device).length > 0 && { device }),
  };
}
