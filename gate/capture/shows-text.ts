/**
 * What a scene's `see` step waits for, in the gate and in stories. It runs in the page, where
 * innerText holds only what is shown. Case and line breaks are left to the styles.
 */
export function showsText(text: string): boolean {
  const plain = (words: string) => words.replace(/\s+/g, " ").trim().toLowerCase();
  return plain(document.body.innerText).includes(plain(text));
}
