import type { AstroIntegration } from "astro";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { renderPage } from "../../../gate/report/page.ts";

/** What visual-tests/site/record-example-report.ts stored from a real run of the gate. */
export const EXAMPLE_REPORT = {
  review: "src/site/home/example-report.json",
  pictures: "public/example-report",
};

/** Draws that run at /example-report/ with the gate's current viewer, so the build needs no browser. */
export function exampleReport(): AstroIntegration {
  return {
    name: "upfront-example-report",
    hooks: {
      "astro:build:done": async ({ dir }) => {
        const review = JSON.parse(readFileSync(EXAMPLE_REPORT.review, "utf8"));
        const files = readdirSync(EXAMPLE_REPORT.pictures);
        const pictures = Object.fromEntries(files.map((file) => [basename(file, ".webp"), file]));
        writeFileSync(
          new URL("example-report/index.html", dir),
          await renderPage(review, pictures),
        );
      },
    },
  };
}
