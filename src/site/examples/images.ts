import { existsSync } from "node:fs";
import sharp from "sharp";
import type { Example } from "../../examples/catalog.ts";

interface StateImage {
  width: number;
  theme: string;
  /** Under `/images/`, without the extension. */
  name: string;
  file: string;
}

/** The gate's approved pictures of an example. One that is not yet approved has none. */
export const imagesOf = ({ pattern, name }: Example): StateImage[] =>
  [360, 1024]
    .flatMap((width) =>
      ["light", "dark"].map((theme) => ({
        width,
        theme,
        name: `${pattern}-${name}-${width}-${theme}`,
        file: `visual-tests/baselines/${pattern}/${name}/${width}-${theme}.png`,
      })),
    )
    .filter(({ file }) => existsSync(file));

/** How tall the example is at this width once it has loaded, if it has an approved picture. */
export async function approvedHeight(example: Example, width: number): Promise<number | undefined> {
  const image = imagesOf(example).find((each) => each.width === width);
  return image && (await sharp(image.file).metadata()).height;
}
