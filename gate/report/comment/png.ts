import { crc32, inflateSync } from "node:zlib";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const LONGEST_SIDE = 1024;
/** Bytes to a pixel, by colour type, at 8 bits a channel. */
const CHANNELS = new Map([
  [2, 3],
  [6, 4],
]);

/**
 * Whether these bytes are a small picture and nothing else: no text, no other data after its end.
 * The job's token can write, so a pull request's bytes are never given to an image decoder.
 */
export function isPlainPng(bytes: Buffer): boolean {
  try {
    const chunks = readChunks(bytes);
    const header = chunks[0]?.data;
    const order = chunks.map(({ type, data }) => (type === "IDAT" ? type : type + data.length));
    if (!header || !/^IHDR13 (pHYs9 )?(IDAT )+IEND0$/.test(order.join(" "))) return false;

    const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
    const channels = header[8] === 8 && CHANNELS.get(header.readUInt8(9));
    if (!channels || Math.max(width, height) > LONGEST_SIDE) return false;
    const size = height * (1 + width * channels);
    const packed = Buffer.concat(chunks.flatMap(({ type, data }) => (type === "IDAT" ? data : [])));
    return inflateSync(packed, { maxOutputLength: size }).length === size;
  } catch {
    return false;
  }
}

function readChunks(bytes: Buffer): { type: string; data: Buffer }[] {
  if (!bytes.subarray(0, SIGNATURE.length).equals(SIGNATURE)) return [];
  const chunks = [];
  for (let at = SIGNATURE.length; at < bytes.length;) {
    const end = at + 8 + bytes.readUInt32BE(at);
    if (crc32(bytes.subarray(at + 4, end)) !== bytes.readUInt32BE(end)) return [];
    chunks.push({
      type: bytes.toString("latin1", at + 4, at + 8),
      data: bytes.subarray(at + 8, end),
    });
    at = end + 4;
  }
  return chunks;
}
