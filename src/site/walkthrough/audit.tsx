import type { ReactElement } from "react";
import { ActionReceiptList } from "upfront-ui";
import { LEAD } from "./scenario.ts";
import type { DeskProps } from "./help-desk.ts";

/** People see the receipts of what was done for them, and the team lead sees all. */
export function Audit({ desk, state: { exchanges, person } }: DeskProps): ReactElement {
  const receipts = exchanges
    .filter((exchange) => person === LEAD || exchange.person === person)
    .flatMap(({ receipt }) => receipt ?? []);
  const by = { id: person.id, name: person.name };
  return (
    <ActionReceiptList
      receipts={receipts}
      headingLevel={3}
      onUndo={(id) => desk.guard.undo(id, { by })}
    />
  );
}
