/**
 * Flags that make Chromium draw as another machine would: glyphs move and colours shift. Chrome 161
 * ignores the first, and the second changes no shape, so neither is enough alone.
 */
export const SECOND_RENDERER =
  "--disable-font-subpixel-positioning --force-color-profile=color-spin-gamma24";
