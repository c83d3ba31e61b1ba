import sharp from "sharp";

/** The height of a demo button in example-page.css. Every pattern is taller. */
const DEMO_CONTROL_HEIGHT = 32;

/**
 * Cuts the demo buttons off the bottom of an example's picture. They are the short bands of content
 * below the pattern, each with a gap of plain background above it.
 */
export async function withoutDemoControls(png: Buffer): Promise<Buffer> {
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  const rowLength = info.width * info.channels;
  const rowAt = (y: number) => data.subarray(y * rowLength, (y + 1) * rowLength);
  const isBackground = Array.from({ length: info.height }, (_, y) => rowAt(y).equals(rowAt(0)));
  const padding = isBackground.indexOf(false);

  let lastRow = isBackground.lastIndexOf(false);
  for (;;) {
    const gapAbove = isBackground.lastIndexOf(true, lastRow);
    if (gapAbove < padding || lastRow - gapAbove > DEMO_CONTROL_HEIGHT) break;
    lastRow = isBackground.lastIndexOf(false, gapAbove);
  }

  const [red = 0, green = 0, blue = 0] = data;
  const pattern = sharp(png).extract({ left: 0, top: 0, width: info.width, height: lastRow + 1 });
  return pattern
    .extend({ bottom: padding, background: { r: red, g: green, b: blue } })
    .png()
    .toBuffer();
}
