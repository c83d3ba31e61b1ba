import type { TestInfo } from "@playwright/test";
import { posix, relative, sep } from "node:path";
import type { ShotName, Theme } from "../../shared/types.ts";

/** The folder of the baselines that belong to Playwright tests. */
export const TESTS_FOLDER = "playwright";

const LONGEST_NAME = 100;

function toFileName(name: string): string {
  return name.replace(/[^\p{L}\p{N}_]+/gu, "-").replace(/^-|-$/g, "");
}

/** A test file's path from Playwright's root, with forward slashes. */
export function fileOf({ config, file }: TestInfo): string {
  return relative(config.rootDir, file).replaceAll(sep, "/");
}

/** The folder of a test file's baselines. A project's tests may be outside Playwright's root. */
export function folderOf(file: string): string {
  return posix.join(TESTS_FOLDER, file.replaceAll("../", "_/"));
}

/** `playwright/shop.spec.ts/cart`, and `mobile.390-dark` for the project, the width and the theme. */
export function nameShot(info: TestInfo, name: unknown, width: number, theme: Theme): ShotName {
  const own = typeof name === "string" && toFileName(name.replace(/\.png$/, ""));
  if (!own || own.length > LONGEST_NAME) {
    throw new Error(
      `toMatchBaseline needs a name of 1 to ${LONGEST_NAME} characters, as in toMatchBaseline("cart").`,
    );
  }
  const shot = [toFileName(info.project.name), `${width}-${theme}`].filter(Boolean).join(".");
  return { subject: `${folderOf(fileOf(info))}/${own}`, shot };
}

export function isOfProject({ shot }: ShotName, project: string): boolean {
  return shot.replace(/\.?\d+-\w+$/, "") === toFileName(project);
}
