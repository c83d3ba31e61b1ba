import type { ReactElement, ReactNode } from "react";
import type { Tier } from "upfront-ui";
import { TIER_NAMES } from "../fields.tsx";
import { hint, mainButton } from "../styles.tsx";
import type { Edit } from "./edit-policy.ts";
import type { Entry } from "./entries.ts";
import { RuleFields } from "./rule-fields.tsx";
import { describeTerms, needsReview, reasonFor } from "./status.ts";
import type { Subject } from "./subjects.ts";

interface EntryFormProps {
  entry: Entry;
  hostName?: string;
  edit: (edit: Edit) => Promise<boolean>;
  onAccept: (tier?: Tier) => void;
  /** Shown between the fields and the buttons. */
  children: ReactNode;
}

/** Says how a subject differs from the one that was reviewed. */
function changesOf({ key, rowsChange, tool }: Subject): string[] {
  const changes = [];
  if (rowsChange) {
    const earlier = rowsChange.earlier?.map(describeTerms).join(" and ");
    changes.push(
      earlier
        ? `When it was reviewed, it was ${earlier}.`
        : "Its tier or limit has changed since it was reviewed.",
    );
  }
  if (tool?.change) {
    const earlier = tool.change.earlierDescription;
    changes.push(
      earlier === undefined
        ? `The description, inputs or hints of ${key} have changed since it was reviewed.`
        : earlier === tool.definition.description
          ? `The inputs or hints of ${key} have changed since it was reviewed.`
          : `When ${key} was reviewed, its description was: ${earlier}`,
    );
  }
  return changes;
}

export function EntryForm(props: EntryFormProps): ReactElement {
  const { entry, hostName, edit, onAccept, children } = props;
  const { tool, rows, rules, subjects } = entry;
  // The tier that a server's hints suggest is only offered. A person has to pick it.
  const proposal = tool?.generated && !hostName && rows.length === 1 ? tool.proposal : undefined;
  const changes = new Set(subjects.flatMap(changesOf));

  return (
    <form
      aria-label={`Edit ${entry.key}`}
      className="grid grid-cols-1 gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        onAccept();
      }}
    >
      {tool ? (
        Array.from({ length: rules.length || 1 }, (_, position) => (
          <RuleFields
            key={position}
            entry={entry}
            tool={tool}
            position={position}
            hostName={hostName}
            edit={edit}
          />
        ))
      ) : (
        <p className={hint}>This row is not for a tool in your lists, so edit it under Files.</p>
      )}
      {children}
      {/* Below the fields, so that they do not move when an edit adds a line here. */}
      {[...changes].map((change) => (
        <p key={change} className="text-ask text-[0.8125rem]/5">
          {change}
        </p>
      ))}
      <div className="flex flex-wrap items-center gap-2">
        <button type="submit" className={mainButton}>
          {needsReview(entry) ? "Accept" : "Done"}
        </button>
        {proposal && proposal.tier !== rows[0].tier && (
          <button
            type="button"
            className="site-control bg-surface min-h-9"
            onClick={() => onAccept(proposal.tier)}
          >
            Accept as {TIER_NAMES[proposal.tier]}
          </button>
        )}
        {rows.length === 1 && (
          <p className="text-text-muted min-w-0 grow basis-48 text-xs/5">
            {proposal?.why ?? reasonFor(rows[0])}
          </p>
        )}
      </div>
      {rows.length > 1 && (
        <details className="text-xs/5">
          <summary className="text-text-muted cursor-pointer py-0.5">
            Why the statement has {rows.length} rows for this
          </summary>
          <ul role="list">
            {rows.map((row) => (
              <li key={row.id} className="mt-2">
                <span className="block font-medium">
                  {TIER_NAMES[row.tier]}: {[row.text, row.limit].filter(Boolean).join(". ")}
                </span>
                {reasonFor(row)}
              </li>
            ))}
          </ul>
        </details>
      )}
    </form>
  );
}
