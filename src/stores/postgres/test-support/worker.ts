import pg from "pg";
import { till } from "./till.ts";

// A server process. It does each task that its parent sends, and answers with the results.
const pool = new pg.Pool(JSON.parse(process.argv[2])).on("error", () => undefined);

process.on("message", async ({ method, args, times = 1, dieAfter, waits }) => {
  let statements = 0;
  async function query(text, values) {
    const result = await pool.query(text, values);
    if (values && ++statements === dieAfter) process.kill(process.pid, "SIGKILL");
    return result;
  }
  const onRequest = waits ? (request) => process.send(request) : undefined;
  const own = till({ query }, { onRequest });
  process.send(await Promise.all(Array.from({ length: times }, () => own[method](...args))));
});
process.on("disconnect", () => process.exit());
process.send("ready");
