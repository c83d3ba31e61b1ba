import type { ReactElement } from "react";
import type { Tier } from "upfront-ui";
import { TIER_NAMES } from "../fields.tsx";
import { mainButton } from "../styles.tsx";
import type { Edit } from "./edit-policy.ts";
import type { ToolEntry } from "./policy-editor.ts";
import { RuleFields } from "./rule-fields.tsx";
import { isLeft, whyOf } from "./standing.ts";

interface EntryFormProps {
  entry: ToolEntry;
  hostName?: string;
  edit: (edit: Edit) => boolean;
  onAccept: (tier?: Tier) => void;
}

export function EntryForm({ entry, hostName, edit, onAccept }: EntryFormProps): ReactElement {
  const { tool, rows } = entry;
  const { proposal, change, definition } = tool;
  // A server's hint is offered, and takes effect only if a person picks it.
  const showsProposal = !!tool.generated && !hostName && rows.length === 1;
  const offersTier = showsProposal && proposal.tier !== rows[0].tier;
  const earlier = change?.earlierDescription;

  const accept = (form: HTMLFormElement | null, tier?: Tier) => {
    const unfinished = form?.querySelector<HTMLElement>("[data-unfinished] input");
    if (unfinished) unfinished.focus();
    else onAccept(tier);
  };

  return (
    <form
      aria-label={`Edit ${entry.key}`}
      className="grid grid-cols-1 gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        accept(event.currentTarget);
      }}
    >
      {change && (
        <p className="text-ask text-[0.8125rem]/5">
          {earlier === undefined
            ? "Its description, inputs or hints have changed since it was reviewed."
            : earlier === definition.description
              ? "Its inputs or hints have changed since it was reviewed."
              : `When it was reviewed, its description was: ${earlier}`}
        </p>
      )}
      {Array.from({ length: tool.rules.length || 1 }, (_, position) => (
        <RuleFields
          key={position}
          entry={entry}
          position={position}
          hostName={hostName}
          edit={edit}
        />
      ))}
      <div className="flex flex-wrap items-center gap-2">
        <button type="submit" className={mainButton}>
          {isLeft(entry) ? "Accept" : "Done"}
        </button>
        {offersTier && (
          <button
            type="button"
            className="site-control bg-surface min-h-9"
            onClick={({ currentTarget }) => accept(currentTarget.form, proposal.tier)}
          >
            Accept as {TIER_NAMES[proposal.tier]}
          </button>
        )}
        {rows.length === 1 && (
          <p className="text-text-muted min-w-0 grow basis-48 text-xs/5">
            {showsProposal ? proposal.why : whyOf(rows[0])}
          </p>
        )}
      </div>
      {rows.length > 1 && (
        <details className="text-xs/5">
          <summary className="text-text-muted cursor-pointer py-0.5">
            Why it has {rows.length} rows
          </summary>
          <ul role="list">
            {rows.map((row) => (
              <li key={row.id} className="mt-2">
                <span className="block font-medium">
                  {TIER_NAMES[row.tier]}: {[row.text, row.limit].filter(Boolean).join(". ")}
                </span>
                {whyOf(row)}
              </li>
            ))}
          </ul>
        </details>
      )}
    </form>
  );
}
