// Where the site serves the files that scripts/package/downloads.js makes.
import { readFileSync } from "node:fs";
import { link } from "../links.ts";
import { siteOrigin } from "../settings.ts";

export type PackageName = "upfront-ui" | "upfront-gate";

const MANIFESTS: Record<PackageName, string> = {
  "upfront-ui": "package.json",
  "upfront-gate": "gate/package.json",
};

export function tarballName(name: PackageName): string {
  const { version } = JSON.parse(readFileSync(MANIFESTS[name], "utf8")) as { version: string };
  return `${name}-${version}.tgz`;
}

export const tarballPath = (name: PackageName): string => `downloads/${tarballName(name)}`;

export const scriptPath = (element: string): string => `elements/${element}.js`;

/** The origin that the build writes into code blocks. `SiteCode` corrects it in the browser. */
export const assumedOrigin: string = siteOrigin?.replace(/\/$/, "") ?? "http://localhost:4321";

export const addressOf = (path: string): string => assumedOrigin + link(path);
