import "../../../../components/test-support/setup.ts";
import { Blob } from "node:buffer";
import { act, configure, fireEvent, screen } from "@testing-library/react";
import { beforeEach, vi } from "vitest";
import { disk, records } from "./database.ts";

configure({ asyncUtilTimeout: 20_000 });

beforeEach(() => {
  // jsdom's own has no stream().
  vi.stubGlobal("Blob", Blob);
  Element.prototype.scrollIntoView = () => {};
  records.clear();
  disk.isFull = false;
  sessionStorage.clear();
  history.replaceState(null, "", "/");
});

export const button = (name) =>
  screen.queryByLabelText(name, { selector: "button" }) ??
  screen.getByText(name, { selector: "button" });
export const press = (name) => act(async () => fireEvent.click(button(name)));

export function drop(files) {
  const list = Object.entries(files).map(([name, text]) => ({
    name,
    size: text.length,
    arrayBuffer: () => new Blob([text]).arrayBuffer(),
  }));
  fireEvent.drop(window, { dataTransfer: { types: ["Files"], files: list } });
}

export const paste = (text) =>
  fireEvent.paste(document.body, { clipboardData: { files: [], getData: () => text } });

/** The text of each row that the preview shows in a tier. */
export const previewed = (tier) =>
  Array.from(document.querySelectorAll(`[data-tier=${tier}] [data-slot=row]`), (row) =>
    row.textContent.replace(/Change$/, ""),
  );
