import { buildStatement, isStale } from "upfront-ui/policy";
import { agent } from "./agent.ts";
import { db } from "./database.ts";
import type { Session } from "./session.ts";

/** False until the person presses Enable, and again once the tools or the policy change. */
export async function isEnabled({ person }: Session): Promise<boolean> {
  const text = "select fingerprint from agreements where person = $1";
  const [agreed] = (await db.query<{ fingerprint: string }>(text, [person])).rows;
  return agreed !== undefined && !isStale(agreed, agent);
}

export async function getStatement(_request: Request, session: Session): Promise<Response> {
  // Warnings and deciding rules stay on the server.
  const { capabilities, source, fingerprint } = buildStatement(agent);
  return Response.json({ capabilities, source, fingerprint, enabled: await isEnabled(session) });
}

export async function postEnable(request: Request, { person }: Session): Promise<Response> {
  const { fingerprint } = await request.json();
  if (isStale({ fingerprint }, agent)) return new Response(null, { status: 409 });
  await db.query(
    "insert into agreements values ($1, $2) on conflict (person) do update set fingerprint = $2",
    [person, fingerprint],
  );
  return Response.json({});
}
