import { convertToModelMessages, createUIMessageStreamResponse } from "ai";
import { stepCountIs, streamText, toUIMessageStream, type UIMessage } from "ai";
import { createGuard, guardChat, isStale, readChatCalls } from "upfront-ui/policy";
import { createPostgresStore } from "upfront-ui/postgres";
import { currentAgent, details } from "./agent.ts";
import { db, loadSettings } from "./database.ts";
import { model } from "./model.ts";
import { nameOf, type Session } from "./session.ts";
import { currentTools } from "./tools.ts";

const guard = createGuard({ agent: currentAgent, details, nameOf, store: createPostgresStore(db) });

export async function postChat(request: Request, { person, ticket }: Session): Promise<Response> {
  const { agreed, choices } = (await loadSettings(person)) ?? {};
  if (!agreed || isStale(agreed, await currentAgent())) return new Response(null, { status: 403 });

  const sent: UIMessage[] = (await request.json()).messages;
  const messages = await convertToModelMessages(sent);
  const messageId = sent.findLast(({ role }) => role === "user")?.id;
  const delegations = [{ from: person, to: "agent:support" }];
  const caller = { principal: "agent:support", onBehalfOf: person, delegations, purpose: ticket };
  const options = { messages, messageId, ...caller, choices };
  const chat = await guardChat(guard, await currentTools(), options);

  const { stream } = streamText({ model, messages, tools: chat.tools, stopWhen: stepCountIs(5) });
  return createUIMessageStreamResponse({
    stream: toUIMessageStream({ stream, messageMetadata: chat.messageMetadata }),
  });
}

export async function postCalls(request: Request, { person }: Session): Promise<Response> {
  return Response.json(await readChatCalls(guard, (await request.json()).ids, person));
}

export async function postUndo(request: Request, { person }: Session): Promise<Response> {
  const by = { id: person, name: nameOf(person) };
  return Response.json(await guard.undo((await request.json()).id, { by }));
}
