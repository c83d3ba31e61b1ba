import type { Page } from "@playwright/test";
import sharp from "sharp";
import { measureArea } from "../capture/area.ts";
import { runInPage } from "../capture/devtools.ts";
import type { Region } from "../capture/pictures.ts";
import { readDom, type Dom } from "../capture/dom.ts";
import { listElements, type RecordedDocument } from "./markup.ts";
import { addFile, type Files } from "./recording.ts";

const MARK = "data-gate-picture";

/** Stores the part of the screenshot that each element which is compared by picture alone covers. */
export async function storePictures(
  page: Page,
  markup: RecordedDocument,
  png: Buffer,
  files: Files,
): Promise<void> {
  const marked = listElements(markup.root).filter(
    ({ attributes = {}, state }) => MARK in attributes && !state?.withheld,
  );
  if (marked.length === 0) return;
  const { box: area } = await runInPage(page, measureArea, readDom);
  const boxes = await runInPage(page, measureMarked, readDom);
  const { width, height } = await sharp(png).metadata();
  const scale = width / area.width;

  for (const element of marked) {
    const { attributes = {} } = element;
    const box = boxes[Number(attributes[MARK])];
    attributes[MARK] = "";
    if (!box) continue;
    const left = Math.max(0, Math.round((Math.floor(box.x) - area.x) * scale));
    const top = Math.max(0, Math.round((Math.floor(box.y) - area.y) * scale));
    const right = Math.min(width, Math.round((Math.ceil(box.x + box.width) - area.x) * scale));
    const bottom = Math.min(height, Math.round((Math.ceil(box.y + box.height) - area.y) * scale));
    if (right <= left || bottom <= top) continue;
    const part = sharp(png).extract({ left, top, width: right - left, height: bottom - top });
    element.state = {
      ...element.state,
      picture: addFile(files, await part.png().toBuffer(), ".png"),
    };
  }
}

/** Runs in the page. `settle` has numbered the marked elements in this order. */
function measureMarked(readDom: () => Dom): Region[] {
  const { find, boxOf } = readDom();
  return find("[data-gate-picture]").map((element) => boxOf(element).toJSON());
}
