import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import * as v from "valibot";
import { messageOf } from "../../shared/project.ts";
import type { Source } from "../../sources/watched.ts";
import type { Answer, Review } from "../model.ts";
import { renderPage } from "../page.ts";
import { Approver, Declined } from "./approver.ts";
import { Checker } from "./checker.ts";
import { describeReview } from "./live-review.ts";
import { watchFiles } from "./watch.ts";

const approval = v.strictObject({
  shots: v.array(v.string()),
  keys: v.optional(v.array(v.string())),
});
const undoing = v.strictObject({ id: v.number() });

const HEADERS = {
  "cache-control": "no-store",
  // In a frame, another page could lead a reviewer to click Approve.
  "content-security-policy": "frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

export interface ServedReview {
  url: string;
  close(): Promise<void>;
}

/** Serves the report on loopback, under an address that only the terminal is told. */
export async function serveReview(source: Source): Promise<ServedReview> {
  const { lastRun } = source;
  let revision = 0;
  const changes = new EventEmitter().setMaxListeners(0);
  const onChange = () => void changes.emit("change", ++revision);
  const checker = new Checker(source, onChange);
  const approver = new Approver(checker, lastRun, onChange);
  const review = () => describeReview(checker, approver, lastRun, revision);

  const answer = async (
    request: IncomingMessage,
    { pathname, searchParams }: URL,
  ): Promise<[type: string, body: string | Buffer] | undefined> => {
    const name = pathname.slice(root.length);
    const data = (value: Review | Answer): [string, string] => [
      "application/json",
      JSON.stringify(value),
    ];
    if (request.method === "POST") {
      if (name === "approve")
        return data(await approver.approve(v.parse(approval, await json(request))));
      if (name === "undo")
        return data(await approver.undo(v.parse(undoing, await json(request)).id));
      return undefined;
    }
    if (name === "") return ["text/html; charset=utf-8", await renderPage(review(), {})];
    if (name === "review") {
      checker.open = searchParams.get("open") ?? checker.open;
      // The answer waits until something changes.
      if (searchParams.get("after") === `${revision}`) await once(changes, "change");
      return data(review());
    }
    const picture = await readFile(lastRun.picturePath(name)).catch(() => undefined);
    return picture && ["image/png", picture];
  };

  const respond = async (request: IncomingMessage, response: ServerResponse) => {
    const send = (status: number, type: string, body: string | Buffer) =>
      void response.writeHead(status, { ...HEADERS, "content-type": type }).end(body);
    const decline = (status: number, message: string) =>
      send(status, "application/json", JSON.stringify({ message, refusals: [] }));

    // The host rules out a name that was pointed at this machine, and the origin any other page.
    const url = URL.parse(request.url ?? "", origin);
    const isOwn =
      `http://${request.headers.host}` === origin &&
      (request.method === "GET" || request.headers.origin === origin);
    if (!isOwn || !url?.pathname.startsWith(root))
      return decline(403, "Open the address that the terminal shows.");
    try {
      const found = await answer(request, url);
      return found ? send(200, ...found) : decline(404, "The report has no such file.");
    } catch (error) {
      const isMalformed = error instanceof v.ValiError || error instanceof SyntaxError;
      return decline(error instanceof Declined ? 409 : isMalformed ? 400 : 500, messageOf(error));
    }
  };

  const server = createServer(respond);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const root = `/${randomUUID()}/`;
  const stopWatching = await watchFiles(
    [...source.watch, lastRun.settings.folders.baselines],
    () => checker.refresh(),
    (error) => console.warn(`A change to a file may go unnoticed. ${messageOf(error)}`),
  );
  checker.refresh();

  return {
    url: origin + root,
    async close() {
      await stopWatching();
      server.closeAllConnections();
      server.close();
      await Promise.all([checker.close(), approver.close()]);
    },
  };
}
