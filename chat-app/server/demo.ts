import { db } from "./database.ts";

/** The tool that the demo's controls add and remove. */
export const OPTIONAL_TOOL = "send_tracking_link";

export async function hasOptionalTool(): Promise<boolean> {
  return (
    (await db.query("select from added_tools where name = $1", [OPTIONAL_TOOL])).rows.length > 0
  );
}

export async function postDemo(request: Request): Promise<Response> {
  const text = (await request.json()).isConnected
    ? "insert into added_tools values ($1) on conflict do nothing"
    : "delete from added_tools where name = $1";
  await db.query(text, [OPTIONAL_TOOL]);
  return Response.json({});
}
