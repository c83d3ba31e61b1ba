import { applySettings } from "upfront-ui/policy";
import { currentAgent } from "./agent.ts";
import { loadSettings, saveSettings } from "./database.ts";
import type { Session } from "./session.ts";

export async function postSettings(request: Request, { person }: Session): Promise<Response> {
  const [agent, saved] = await Promise.all([currentAgent(), loadSettings(person)]);
  const { view, toSave } = applySettings(agent, saved, await request.json());
  if (toSave) await saveSettings(person, toSave);
  return Response.json(view);
}
