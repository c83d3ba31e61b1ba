import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { unescape } from "node:querystring";
import sirv from "sirv";

export interface Served {
  /** Ends with a slash. */
  url: string;
  close(): Promise<void>;
}

/** Serves a folder on this machine only. The folder must not change while it is served. */
export async function serveFolder(folder: string): Promise<Served> {
  const files = sirv(folder, {
    dev: true,
    setHeaders: (response) => response.setHeader("cache-control", "max-age=86400, immutable"),
  });
  const server = createServer((request, response) => {
    // Sirv leaves characters such as `#` and `@` encoded, so it is given the path already parsed.
    const raw = request.url ?? "/";
    const pathname = unescape(raw.replace(/\?.*/s, "")).replaceAll("%", "%25");
    files(Object.assign(request, { _parsedUrl: { raw, pathname } }), response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
