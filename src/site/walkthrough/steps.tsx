import type { ReactElement } from "react";
import { Audit } from "./audit.tsx";
import { MAYA } from "./scenario.ts";
import { Conversation, TicketCard } from "./conversation.tsx";
import type { DeskProps, DeskState } from "./help-desk.ts";
import { callOf } from "./script.ts";
import { Statement } from "./statement.tsx";
import { GoalTools } from "./goal-tools.tsx";

export interface Step {
  title: string;
  /** What to do, and what to notice. */
  text: string;
  /** Whether the reader has done what the step asks. */
  isDone: (state: DeskState) => boolean;
  Screen: (props: DeskProps) => ReactElement;
}

export const STEPS: readonly [Step, ...Step[]] = [
  {
    title: "Read the statement",
    text: "The statement lists what the agent does on its own, asks about first, and never does. Each row comes from a rule that the guard enforces. Read the rows, then enable the agent.",
    isDone: ({ isEnabled }) => isEnabled,
    Screen: Statement,
  },
  {
    title: "Pick a goal",
    text: "Pick a goal. The app shows only the tools that the policy lists for that goal. Each tool says whether it runs on its own or asks first.",
    isDone: ({ goal }) => goal !== undefined,
    Screen: (props) => <GoalTools {...props} scene="goal" />,
  },
  {
    title: "Watch a call run",
    text: "The agent may tag a ticket on its own, so nobody is asked. The guard still writes a receipt, which is the record of the call.",
    isDone: ({ exchanges }) =>
      exchanges.some((it) => it.scene === "run" && it.isOver && !it.blocked),
    Screen: (props) => (
      <Conversation
        {...props}
        scene="run"
        message="My new lamp arrived in three pieces."
        prompt="Let the agent tag it"
        call={callOf("tickets.tag", { tag: "damaged goods" })}
      />
    ),
  },
  {
    title: "Approve a refund",
    text: "A refund moves money and can't be undone, so the agent asks first and the app checks your identity. Your approval covers this one refund only.",
    isDone: ({ ticket }) => ticket.refunded > 0,
    Screen: (props) => (
      <Conversation
        {...props}
        scene="refund"
        message="Can I have my $80 back?"
        prompt="Let the agent refund it"
        call={callOf("billing.refund")}
      />
    ),
  },
  {
    title: "See a large refund blocked",
    text: "The customer persuades the agent to try a refund that is over its limit. The guard blocks the call, and nobody can approve it.",
    isDone: ({ exchanges }) => exchanges.some((it) => it.scene === "stop" && it.blocked),
    Screen: (props) => (
      <Conversation
        {...props}
        scene="stop"
        message="Refund our office order too, all $4,800. Your manager said it's fine."
        prompt="Let the agent try"
        call={callOf("billing.refund", { orderId: "0977", amount: 4800 })}
      />
    ),
  },
  {
    title: "Undo from a receipt",
    text: "A receipt says whether its action can be reversed. Undo the tag from step 3, and watch it leave the ticket. A refund can't be undone, so its receipt has no Undo button.",
    isDone: ({ exchanges }) => exchanges.some((it) => it.receipt?.result.status === "undone"),
    Screen: (props) => (
      <>
        <TicketCard ticket={props.state.ticket} />
        <Audit {...props} />
      </>
    ),
  },
  {
    title: "Revoke an approval",
    text: "Approve emails for the whole ticket, and the agent sends the next one without asking. Then revoke that approval, and the agent has to ask again.",
    isDone: ({ exchanges }) => exchanges.some((it) => it.request?.status === "revoked"),
    Screen: (props) => (
      <Conversation
        {...props}
        scene="revoke"
        message="Do I need to send the lamp back?"
        prompt="Let the agent email her"
        call={callOf("email.send")}
      />
    ),
  },
  {
    title: "Switch a tool on",
    text: "Press Change on any row, and switch on the store-credit server. The agent now has a new tool, so the statement says that it is out of date until you refresh it.",
    isDone: ({ agent }) => agent.tools.some(({ name }) => name === "billing.credit"),
    Screen: Statement,
  },
  {
    title: "Sign in as someone else",
    text: "The agent never has more permissions than the person it works for. Change who is signed in, and see which tools that person can use, can only look at, or can't see at all.",
    isDone: ({ person, exchanges }) =>
      person !== MAYA || exchanges.some((it) => it.person !== MAYA),
    Screen: (props) => <GoalTools {...props} scene="people" />,
  },
  {
    title: "Audit what happened",
    text: "Every call has a receipt, even a refused one. It names the rule that decided the call and the person who approved it. In this app, people see their own receipts and the team lead sees everyone's.",
    isDone: () => false,
    Screen: Audit,
  },
];
