/** A `url()`, a string, or a bracket with the name of the function that it opens. */
const TOKEN = /url\(\s*(?:(["'])(.*?)\1|([^)]*?))\s*\)|(["'])(.*?)\4|[\w-]*\(|\)/gi;

/** Replaces each address in a CSS value for which `rename` gives another. */
export function rewriteAddresses(
  value: string,
  rename: (address: string) => string | undefined,
): string {
  const open: string[] = [];
  return value.replace(TOKEN, (token, _, quoted?: string, bare?: string, __?, text?: string) => {
    if (token === ")") open.pop();
    else if (token.endsWith("(")) open.push(token);
    // In an image set, and nowhere else, a plain string is an address too.
    const address = quoted ?? bare ?? (open.at(-1)?.endsWith("image-set(") ? text : undefined);
    const name = address && rename(address);
    return name ? `url(${name})` : token;
  });
}
