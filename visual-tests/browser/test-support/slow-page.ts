import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as pause } from "node:timers/promises";

/** Relays the site as a slow network would: one page stalls just before each of these texts. */
export async function stallingAt(siteUrl, path, texts) {
  const server = createServer(async (request, response) => {
    const original = await fetch(new URL(request.url, siteUrl));
    const body = Buffer.from(await original.arrayBuffer());
    response.writeHead(original.status, { "content-type": original.headers.get("content-type") });
    let sent = 0;
    for (const text of request.url.endsWith(path) ? texts : []) {
      const at = body.indexOf(text, sent);
      if (at < 0) return response.destroy(new Error(`${path} has no ${text} to stall at.`));
      response.write(body.subarray(sent, at));
      sent = at;
      await pause(500);
    }
    response.end(body.subarray(sent));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: Object.assign(new URL(path, siteUrl), { port: server.address().port }).href,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
