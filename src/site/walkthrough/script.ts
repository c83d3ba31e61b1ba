import type { ToolDetails } from "upfront-ui/policy";

/** A call that the agent makes. In a product, a model would choose it. */
export interface ScriptedCall {
  tool: string;
  input: Record<string, string | number>;
}

const ticketId = "4821";
const orderId = "1042";
const customerId = "C-207";
const customer = { name: "Ada Okafor", address: "ada@example.com" };

export const PURPOSE = `Resolve ticket ${ticketId}`;

const INPUTS: Record<string, ScriptedCall["input"]> = {
  "orders.lookup": { orderId },
  "deliveries.track": { orderId },
  "help.search": { query: "damaged goods" },
  "replies.draft": { ticketId, body: "We are sorry about the lamp." },
  "tickets.tag": { ticketId, tag: "lighting" },
  "tickets.route": { ticketId, team: "Returns" },
  "billing.refund": { ticketId, orderId, amount: 80 },
  "billing.credit": { customerId, amount: 20 },
  "email.send": {
    customerId,
    subject: "Your broken lamp",
    body: "Hello Ada, we are sorry about the lamp. There is no need to send it back.",
  },
};

export function callOf(tool: string, changes?: ScriptedCall["input"]): ScriptedCall {
  return { tool, input: { ...(INPUTS[tool] ?? { customerId }), ...changes } };
}

/** The only data that the help desk's tools change. */
export interface Ticket {
  tags: readonly string[];
  team: string;
  refunded: number;
}

export const NEW_TICKET: Ticket = { tags: [], team: "Support", refunded: 0 };

export const dollars = (amount: number): string => `$${amount.toLocaleString("en-US")}`;

/**
 * Simulates the shop's systems. They refuse to repeat a change, so each change to the ticket has one
 * receipt, and Undo reverses only that change.
 */
export function applied(ticket: Ticket, { tool, input }: ScriptedCall): Ticket {
  if (tool === "tickets.tag") {
    const tag = String(input.tag);
    if (ticket.tags.includes(tag)) throw new Error("The ticket already has this tag.");
    return { ...ticket, tags: [...ticket.tags, tag] };
  }
  if (tool === "tickets.route") {
    if (ticket.team === input.team) throw new Error("The ticket is already with that team.");
    return { ...ticket, team: String(input.team) };
  }
  if (tool === "billing.refund") {
    if (ticket.refunded > 0) throw new Error("This ticket has already been refunded.");
    return { ...ticket, refunded: Number(input.amount) };
  }
  return ticket;
}

export function toolDetails(
  changeTicket: (change: (ticket: Ticket) => Ticket) => void,
): Record<string, ToolDetails> {
  const on = (resource: string): ToolDetails => ({ describe: () => ({ resource }) });
  const [ticket, order, account] = [`Ticket ${ticketId}`, `Order ${orderId}`, customer.name];

  return {
    "orders.lookup": { ...on(order), outcome: () => ({ message: "One desk lamp, $80." }) },
    "deliveries.track": { ...on(order), outcome: () => ({ message: "Delivered on Monday." }) },
    "replies.draft": on(ticket),
    "billing.history": on(account),
    "accounts.export": {
      describe: () => ({ resource: account, preview: { records: [{ name: account }] } }),
    },
    "tickets.tag": {
      describe: ({ tag }: { tag: string }) => ({ text: `Add the tag “${tag}”`, resource: ticket }),
      undo({ input }) {
        const { tag } = input as { tag: string };
        changeTicket((now) => ({ ...now, tags: now.tags.filter((other) => other !== tag) }));
      },
    },
    "tickets.route": {
      describe: ({ team }: { team: string }) => ({ text: `Route to ${team}`, resource: ticket }),
      undo: () => changeTicket((now) => ({ ...now, team: NEW_TICKET.team })),
    },
    "billing.refund": {
      describe: ({ amount, orderId }: { amount: number; orderId: string }) => ({
        text: `Refund ${dollars(amount)} to ${customer.name}`,
        resource: `Order ${orderId}`,
        preview: {
          money: { amount, currency: "USD" },
          records: [
            {
              name: `Order ${orderId}`,
              changes: [{ field: "Payment", from: "Paid", to: "Refunded" }],
            },
          ],
        },
      }),
    },
    "billing.credit": {
      describe: ({ amount }: { amount: number }) => ({
        text: `Give ${customer.name} ${dollars(amount)} of store credit`,
        preview: { money: { amount, currency: "USD" } },
      }),
    },
    "email.send": {
      describe: ({ body }: { body: string }) => ({
        text: `Email ${customer.name}`,
        resource: ticket,
        preview: { recipients: [customer], message: body },
      }),
    },
  };
}
