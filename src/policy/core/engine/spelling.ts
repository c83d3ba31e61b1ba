// A tool may treat two spellings as one value. These functions list the spellings to compare.

/** One spelling for all that differ in case, Unicode form, spaces, quotes or a path's separators. */
export function plainSpelling(text: string): string {
  return text
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .normalize()
    .replace(/[\p{Cf}"'“”‘’]/gu, "")
    .trim()
    .replace(/[\\/]+/g, "/")
    .replace(/(^|[:/])(\s|\.\/)+/g, "$1");
}

const utf8 = new TextDecoder();

/** Decodes `%2F`, and `%252F` too. Unlike `decodeURIComponent`, it accepts a stray `%`. */
function percentDecoded(text: string): string {
  return text.replace(/%(?:25)+(?=[\da-f]{2})/gi, "%").replace(/(?:%[\da-f]{2})+/gi, (run) => {
    const bytes = run.split("%").slice(1);
    return utf8.decode(Uint8Array.from(bytes, (hex) => parseInt(hex, 16)));
  });
}

/** A path with ".." may end anywhere, however it starts. */
export function hasParentSegment(path: string): boolean {
  return /(^|[\\/:])\.\.([\\/]|$)/.test(percentDecoded(path));
}

const LONGEST_URL = 2048;

/** A text, and its punycode if it has a domain with accents. The `URL` class does the encoding. */
function withPunycode(text: string): string[] {
  if (text.length > LONGEST_URL || !/\P{ASCII}/u.test(text) || !text.includes(".")) return [text];
  const encoded = text.replace(/[\p{L}\p{M}\p{N}-]+/gu, (label) => {
    const url = `http://${label}`;
    return /\P{ASCII}/u.test(label) && URL.canParse(url) ? new URL(url).hostname : label;
  });
  return [text, encoded];
}

/** Where a URL leads, without its user name, port or query, and with either of HTTP's schemes. */
function targetsOf(text: string): string[] {
  if (!text.includes("://") || !URL.canParse(text)) return [];
  const { protocol, host, hostname, pathname } = new URL(text);
  if (protocol === "file:") return [pathname];
  const schemes = protocol.startsWith("http") ? ["http:", "https:"] : [protocol];
  const hosts = [host, hostname.replace(/\.$/, "")];
  return schemes.flatMap((scheme) => hosts.map((it) => `${scheme}//${it}${pathname}`));
}

/** Everything that a tool might take a value for: itself, decoded, an item in it, or a folder. */
export function readingsOf(value: string): string[] {
  const texts = new Set(
    [value, ...targetsOf(value)].flatMap((it) => [it, percentDecoded(it)]).map(plainSpelling),
  );
  const readings = [...texts].flatMap((text) => {
    const addresses = text.split(/[\s<>,;|()[\]?]+/).filter((part) => part.includes("@"));
    const items = text.split(/[,;\n]/).map((item) => item.trim());
    return [...new Set([text, ...addresses, ...items])];
  });
  return readings.flatMap(withPunycode).flatMap((it) => [it, it.replace(/\/?[./]$/, ""), `${it}/`]);
}

/** The patterns for everything that may be the same as what this pattern matches. */
export function spellingsOf(pattern: string): string[] {
  const plain = plainSpelling(percentDecoded(pattern));
  const [, kind = "", name = ""] = /^([a-z]{2,}:)?(.*)$/s.exec(plain) ?? [];
  // The folder that a path starts from is unknown, so either path may be the end of the other.
  const segments = pattern.includes("://") ? [] : name.split("/");
  const relative = /^[/~*]/.test(name)
    ? segments.map((_, index) => segments.slice(index).join("/")).filter((it) => /^[^*]/.test(it))
    : [`*/${name}`];
  const inHome = name.startsWith("~/") ? [`*${name.slice(1)}`] : [];
  return [...new Set([name, ...relative, ...inHome].map((it) => kind + it))].flatMap(withPunycode);
}
