import { z } from "zod";
import { FONT_PATH } from "./fonts.ts";

const contentName = z.string().regex(/^[0-9a-f]{16}\.\w+$/);
export const recordSchema = z.object({
  width: z.int().positive(),
  height: z.int().positive(),
  /** The first baselines lack it. */
  minHeight: z.number().optional(),
  theme: z.enum(["light", "dark"]),
  forcedColors: z.boolean(),
  pixels: z.string(),
  markup: contentName,
  assets: z.array(contentName),
  fonts: z.record(contentName, z.string().regex(FONT_PATH)),
  tree: z.string(),
});

export type ShotRecord = z.infer<typeof recordSchema>;

export interface Baseline {
  record: ShotRecord;
  png?: Buffer | undefined;
  /** All that a replay may load, fonts included, by content name. */
  files: Map<string, Buffer>;
}
