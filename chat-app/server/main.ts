import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { postChat, postUndo } from "./chat.ts";
import { session, type Session } from "./session.ts";
import { getStatement, isEnabled, postEnable } from "./statement.ts";

// What a framework would do: bundle the client, and hand each request to its route.

type Route = (request: Request, session: Session) => Response | Promise<Response>;

const client = join(import.meta.dirname, "../client");
const { outputFiles } = await build({
  entryPoints: [join(client, "main.tsx")],
  outdir: client,
  bundle: true,
  write: false,
  define: { "process.env.NODE_ENV": '"production"' },
  // In place of the repository's, whose paths lead to the source and not to the packed package.
  tsconfigRaw: { compilerOptions: { jsx: "react-jsx" } },
});
const bundled = (ending: string): string | undefined =>
  outputFiles.find(({ path }) => path.endsWith(ending))?.text;
const file = (type: string, body?: string): Route => {
  return () => new Response(body, { headers: { "content-type": `text/${type}; charset=utf-8` } });
};

const routes: Record<string, Route> = {
  "GET /": file("html", readFileSync(join(client, "index.html"), "utf8")),
  "GET /main.js": file("javascript", bundled(".js")),
  "GET /main.css": file("css", bundled(".css")),
  "GET /api/statement": getStatement,
  "POST /api/enable": postEnable,
  "POST /api/undo": postUndo,
  "POST /api/chat": async (request) =>
    (await isEnabled(session)) ? postChat(request, session) : new Response(null, { status: 403 }),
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
