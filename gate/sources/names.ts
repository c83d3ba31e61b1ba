/** A part of a path or of a story's id, as a name that is safe on every file system and in a shell. */
export function toFolderName(text: string): string {
  return text
    .normalize()
    .replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-")
    .replace(/^-|-$/g, "");
}
