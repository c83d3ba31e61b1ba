import { build } from "esbuild";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { postCalls, postChat, postUndo } from "./chat.ts";
import { postDemo } from "./demo.ts";
import { session, type Session } from "./session.ts";
import { postSettings } from "./settings.ts";

// This file does what a framework would do. It bundles the client, and passes each request to a route.

type Route = (request: Request, session: Session) => Response | Promise<Response>;

const client = join(import.meta.dirname, "../client");
const { outputFiles } = await build({
  entryPoints: [join(client, "main.tsx"), join(client, "index.html")],
  outdir: client,
  bundle: true,
  write: false,
  loader: { ".woff2": "file", ".html": "copy" },
  define: { "process.env.NODE_ENV": '"production"' },
  // The repository's tsconfig would resolve `upfront-ui` to the source, not to the packed package.
  tsconfigRaw: { compilerOptions: { jsx: "react-jsx" } },
});

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".woff2": "font/woff2",
};
const files = outputFiles.map(({ path, contents }): [string, Route] => [
  `GET /${basename(path).replace("index.html", "")}`,
  () => new Response(contents.slice(), { headers: { "content-type": TYPES[extname(path)] ?? "" } }),
]);

const routes: Record<string, Route> = {
  ...Object.fromEntries(files),
  "POST /api/chat": postChat,
  "POST /api/calls": postCalls,
  "POST /api/undo": postUndo,
  "POST /api/settings": postSettings,
  "POST /api/demo": postDemo,
};

async function respond(incoming: IncomingMessage): Promise<Response> {
  const { method, url = "/" } = incoming;
  try {
    const address = new URL(url, "http://localhost");
    const route = routes[`${method} ${address.pathname}`];
    if (!route) return new Response(null, { status: 404 });
    const body = method === "POST" ? await text(incoming) : undefined;
    return await route(new Request(address, { method, body }), session);
  } catch (error) {
    console.error(error);
    return new Response(null, { status: 500 });
  }
}

const server = createServer(async (incoming, outgoing) => {
  const { status, headers, body } = await respond(incoming);
  outgoing.writeHead(status, Object.fromEntries(headers));
  const stream = new WritableStream({ write: (chunk) => void outgoing.write(chunk) });
  await body?.pipeTo(stream).catch(console.error);
  outgoing.end();
});
server.listen(Number(process.env.PORT ?? 4322), "127.0.0.1", () => {
  console.log(`The chat app is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
});
