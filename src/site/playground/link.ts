import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import * as v from "valibot";
import { draftSchema, type Draft } from "./draft.ts";

const PREFIX = "#draft=";
const VERSION = "1";
/** A short link can unpack to a huge draft, so unpacking stops at this size. */
export const MAX_BYTES = 2_000_000;

export class LinkError extends Error {}

export const isDraftLink = (hash: string): boolean => hash.startsWith(PREFIX);

/** The part of an address after `#`, which a browser sends to no server. */
export async function toHash(draft: Draft): Promise<string> {
  const json = new Blob([JSON.stringify(draft)]);
  if (json.size > MAX_BYTES) {
    throw new LinkError(
      "This draft is over 2 MB, which is too much for a link. Remove a file, or copy the code.",
    );
  }
  // gzip has a checksum, so a link with a changed character is refused and not misread.
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("gzip")));
  return `${PREFIX}${VERSION}.${toBase64url(new Uint8Array(await packed.arrayBuffer()))}`;
}

export async function fromHash(hash: string): Promise<Draft> {
  const [version = "", payload = ""] = hash.slice(PREFIX.length).split(".");
  if (/^\d+$/.test(version) && version !== VERSION) {
    throw new LinkError(
      `This link has format version ${version}, but this playground reads version ${VERSION}. Open it on a newer copy of the site.`,
    );
  }
  try {
    const stream = new Blob([fromBase64url(payload)])
      .stream()
      .pipeThrough(new DecompressionStream("gzip"))
      .pipeThrough(sizeLimit());
    return v.parse(draftSchema, await new Response(stream).json());
  } catch (cause) {
    throw new LinkError(
      "This link is damaged or too large, so nothing was restored. It may have been cut short. Ask for it again, and copy all of it.",
      { cause },
    );
  }
}

function sizeLimit(): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > MAX_BYTES) throw new RangeError(`Over ${MAX_BYTES} bytes`);
      controller.enqueue(chunk);
    },
  });
}
