/** Resolves to whether the browser allowed the write. Rejects if `text` does. */
export async function copyText(text: Promise<string>): Promise<boolean> {
  // WebKit allows the write only during the click, so the text is passed as a promise.
  const blob = text.then((it) => new Blob([it], { type: "text/plain" }));
  const write = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  const [written, made] = await Promise.allSettled([write(), blob]);
  if (made.status === "rejected") throw made.reason;
  return written.status === "fulfilled";
}
