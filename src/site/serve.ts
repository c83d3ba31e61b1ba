import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";

interface ServeOptions {
  /** 0 takes any free one. */
  port?: number;
  /** Starts and ends with a slash. */
  base?: string;
}

export interface Served {
  /** Ends with a slash. */
  url: string;
  close(): Promise<void>;
}

/** Serves a built site on this machine alone, as a static host would. */
export async function serve(
  folder: string,
  { port = 0, base = "/" }: ServeOptions = {},
): Promise<Served> {
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Astro names these by their content, so a browser need not ask again.
      if (path.startsWith("/_astro/"))
        response.setHeader("cache-control", "max-age=31536000, immutable");
    },
  });

  const server = createServer((request, response) => {
    const notFound = async () => {
      const page = await readFile(join(folder, "404.html")).catch(() => "Not found");
      response.writeHead(404, { "content-type": "text/html; charset=utf-8" }).end(page);
    };
    const url = request.url ?? "/";
    if (!url.startsWith(base)) return void notFound();

    // Pages link to each other by relative paths, which need the closing slash.
    const [, page, query = ""] = /^((?:\/[\w-]+)+)(\?.*)?$/.exec(url) ?? [];
    if (page) return void response.writeHead(301, { location: `${page}/${query}` }).end();

    request.url = url.slice(base.length - 1);
    files(request, response, notFound);
  });

  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    close: async () => {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
