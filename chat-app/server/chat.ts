import { convertToModelMessages, createUIMessageStreamResponse } from "ai";
import { stepCountIs, streamText, toUIMessageStream } from "ai";
import { createGuard, guardChat } from "upfront-ui/policy";
import { createPostgresStore } from "upfront-ui/postgres";
import { agent, details } from "./agent.ts";
import { db } from "./database.ts";
import { model } from "./model.ts";
import { nameOf, type Session } from "./session.ts";
import { tools } from "./tools.ts";

const guard = createGuard({ agent, details, nameOf, store: createPostgresStore(db) });

export async function postChat(request: Request, { person, ticket }: Session): Promise<Response> {
  const messages = await convertToModelMessages((await request.json()).messages);
  const delegations = [{ from: person, to: "agent:support" }];
  const caller = { principal: "agent:support", onBehalfOf: person, delegations, purpose: ticket };
  const chat = await guardChat(guard, tools, { messages, ...caller });

  const { stream } = streamText({ model, messages, tools: chat.tools, stopWhen: stepCountIs(5) });
  return createUIMessageStreamResponse({
    stream: toUIMessageStream({ stream, messageMetadata: chat.messageMetadata }),
  });
}

export async function postUndo(request: Request, { person }: Session): Promise<Response> {
  const receipt = await guard.receipts.get(String((await request.json()).id));
  if (receipt?.onBehalfOf?.[0]?.id !== person) return new Response(null, { status: 404 });
  return Response.json(await guard.undo(receipt.id, { by: { id: person, name: nameOf(person) } }));
}
