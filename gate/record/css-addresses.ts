/** An escape, a `url()`, a string, or a bracket with the name of the function that it opens. */
const TOKEN =
  /\\.|url\(\s*(?:(["'])((?:\\.|[^\\])*?)\1|((?:\\.|[^\\)])*?))\s*\)|(["'])((?:\\.|[^\\])*?)\4|[\w-]*\(|\)/gis;

export const HAS_ADDRESS = /(url|image-set)\(/i;

/** Replaces each address in some CSS for which `rename` gives another. */
export async function rewriteAddresses(
  css: string,
  rename: (address: string) => Promise<string | undefined>,
): Promise<string> {
  const open: string[] = [];
  let rewritten = "";
  let copied = 0;
  for (const { 0: token, 2: quoted, 3: bare, 5: text, index } of css.matchAll(TOKEN)) {
    if (token === ")") open.pop();
    else if (/^[\w-]*\($/.test(token)) open.push(token);
    // In an image set, and nowhere else, a plain string is an address too.
    const address = quoted ?? bare ?? (open.at(-1)?.endsWith("image-set(") ? text : undefined);
    const name = address && (await rename(address.replace(/\\([^\da-f])/gi, "$1")));
    if (!name) continue;
    rewritten += `${css.slice(copied, index)}url(${name})`;
    copied = index + token.length;
  }
  return rewritten + css.slice(copied);
}
