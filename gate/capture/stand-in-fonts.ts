import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { StandInFont } from "./pins/fonts.ts";

/** A condition that is always true. The rules inside it keep the machine's fonts in a replay. */
export const UNPINNED = "(--system-fonts: kept)";

const read = (file: string) => readFileSync(createRequire(import.meta.url).resolve(file), "base64");

/** Open fonts with the metrics of Arial, Times New Roman and Courier New, for Latin text. */
export function readStandInFonts(): StandInFont[] {
  return [
    {
      name: "ui-sans-serif",
      aliases: ["Arial"],
      replaces:
        "ui-sans-serif|Arial|sans-serif|system-ui|-apple-system|BlinkMacSystemFont|Segoe UI|Helvetica(?: Neue)?|Liberation Sans",
      weight: "400 700",
      base64: read("@fontsource-variable/arimo/files/arimo-latin-wght-normal.woff2"),
    },
    {
      name: "ui-serif",
      // The browser's default font, on Linux and Windows and then on macOS.
      aliases: ["Times New Roman", "Times"],
      replaces: "ui-serif|serif|Times(?: New Roman)?|Liberation Serif",
      weight: "400",
      base64: read("@fontsource/tinos/files/tinos-latin-400-normal.woff2"),
    },
    {
      name: "ui-monospace",
      aliases: [],
      replaces:
        "ui-monospace|monospace|SFMono-Regular|SF Mono|Menlo|Monaco|Consolas|Courier(?: New)?|Liberation Mono",
      weight: "400",
      base64: read("@fontsource/cousine/files/cousine-latin-400-normal.woff2"),
    },
  ];
}
