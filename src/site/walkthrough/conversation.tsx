import type { ReactElement, ReactNode } from "react";
import { Button } from "../../../components/shared/button.tsx";
import { mediumText, mutedText } from "../../../components/shared/classes.ts";
import { Exchanges } from "./exchange-view.tsx";
import type { DeskProps } from "./help-desk.ts";
import { dollars, type ScriptedCall, type Ticket } from "./script.ts";

export function TicketCard(props: { ticket: Ticket; children?: ReactNode }): ReactElement {
  const { tags, team, refunded } = props.ticket;
  const facts = { Team: team, Tags: tags.join(", ") || "None", Refunded: dollars(refunded) };
  return (
    <section aria-label="Ticket" className="rounded-panel border-border bg-surface border">
      <div className="flex flex-wrap items-end justify-between gap-x-8 gap-y-3 p-4 @lg:px-6">
        <div>
          <p className={mutedText}>Ticket 4821, from Ada Okafor</p>
          <h3 className="text-base font-semibold">Broken desk lamp</h3>
        </div>
        <dl className="flex flex-wrap gap-x-6 gap-y-2">
          {Object.entries(facts).map(([name, value]) => (
            <div key={name}>
              <dt className={mutedText}>{name}</dt>
              <dd className={mediumText}>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      {props.children}
    </section>
  );
}

interface ConversationProps extends DeskProps {
  scene: string;
  /** What the customer has written. */
  message: string;
  /** The label of the button that starts the call. */
  prompt: string;
  call: ScriptedCall;
}

export function Conversation(props: ConversationProps): ReactElement {
  const { desk, state, scene } = props;
  const own = state.exchanges.filter((it) => it.scene === scene && it.person === state.person);
  return (
    <>
      <TicketCard ticket={state.ticket}>
        <div className="border-border flex flex-wrap items-center justify-between gap-3 border-t p-4 @lg:px-6">
          <blockquote className="rounded-panel rounded-es-tag bg-surface-sunken px-4 py-2.5">
            {props.message}
          </blockquote>
          <Button
            variant={own.length === 0 ? "primary" : "secondary"}
            isDisabled={own.some(({ isOver }) => !isOver)}
            onClick={() => void desk.play(scene, props.call)}
          >
            {props.prompt}
          </Button>
        </div>
      </TicketCard>
      <Exchanges desk={desk} state={state} scene={scene} />
    </>
  );
}
