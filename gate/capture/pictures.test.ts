import sharp from "sharp";
import { expect, test } from "vitest";
import { locateChange } from "./pictures.ts";

const flat = (width, height, background) =>
  sharp({ create: { width, height, channels: 3, background } }).png();

test.each([
  ["all of a small change", 140, 140],
  ["the first line of a tall one", 300, 20],
])("the start of a change is %s", async (_, height, marked) => {
  const patch = { input: await flat(50, height, "red").toBuffer(), left: 10, top: 30 };
  const before = await flat(100, 400, "white").toBuffer();
  const after = await flat(100, 400, "white").composite([patch]).toBuffer();
  const { start } = await locateChange(before, after);
  expect(start).toEqual({ x: 10, y: 30, width: 50, height: marked });
});
