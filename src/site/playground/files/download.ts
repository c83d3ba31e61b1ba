import type { DraftFile } from "../draft.ts";

export function download({ name, text }: DraftFile): void {
  const link = document.createElement("a");
  // With a type of text, a browser may add .txt to the name.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name.slice(name.lastIndexOf("/") + 1);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
