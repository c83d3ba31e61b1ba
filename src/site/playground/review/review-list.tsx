import { useState, type ReactElement } from "react";
import type { Tier } from "upfront-ui";
import { warningIcon } from "../../../../components/shared/icon";
import { Notice } from "../../../../components/shared/notice";
import type { Session } from "../drafts/session.ts";
import { controlStyle } from "../fields.tsx";
import { counted } from "../words.ts";
import { editPolicy, type Edit } from "./edit-policy.ts";
import type { Entry, Review } from "./entries.ts";
import { EntryForm } from "./entry-form.tsx";
import { EntryItem } from "./entry-item.tsx";
import { hasTool, type ToolEntry } from "./policy-editor.ts";
import { flagOf, isLeft, whyOf } from "./standing.ts";
import { useOrder } from "./use-order.ts";

interface ReviewListProps {
  review: Review;
  session: Session;
  /** The row whose Change was last pressed in the preview. A new object at each press. */
  target?: { id: string };
  /** Set when files have just come, so that the first row takes focus. */
  startRequest?: object;
  onFinish: () => void;
}

const SEARCHABLE_FROM = 25;

const fits = ({ key, rows, tool }: Entry, query: string): boolean =>
  `${key} ${rows[0].text} ${tool?.definition.description ?? ""}`
    .toLowerCase()
    .includes(query.trim().toLowerCase());

export default function ReviewList({
  review,
  session,
  target,
  startRequest,
  onFinish,
}: ReviewListProps): ReactElement {
  const { entries, firstKey, subject } = useOrder(review);
  const [query, setQuery] = useState("");
  const [choice, setChoice] = useState<{ subject: string; key?: string; focusRequest?: object }>();
  const open = choice?.subject === subject ? choice : { key: firstKey, focusRequest: startRequest };
  const goTo = (key?: string) => setChoice({ subject, key, focusRequest: {} });

  const [seenTarget, setSeenTarget] = useState(target);
  if (target !== seenTarget) {
    setSeenTarget(target);
    goTo(entries.find(({ rows }) => rows.some(({ id }) => id === target?.id))?.key);
  }

  const tools = entries.filter(hasTool);
  const left = tools.filter(isLeft);
  const unflagged = left.filter((entry) => !flagOf(entry));
  const ruleless = tools.filter(({ tool }) => tool.lacksRule);
  const shown = entries.filter((entry) => entry.key === open.key || fits(entry, query));

  const moveOn = (from: ToolEntry, done: readonly ToolEntry[]) => {
    const rest = left.filter((entry) => !done.includes(entry));
    const next = rest.find((entry) => tools.indexOf(entry) > tools.indexOf(from)) ?? rest[0];
    goTo(next?.key);
    if (!next) onFinish();
  };
  const accept = (entry: ToolEntry, tier?: Tier) => {
    const edits: Edit[] = [(editor) => editor.accept(entry)];
    if (tier) edits.push((editor) => editor.setTier(entry, 0, tier));
    if (editPolicy(session, review, edits)) moveOn(entry, [entry]);
  };
  const editAll = (some: readonly ToolEntry[], edit: (entry: ToolEntry) => Edit, text: string) =>
    editPolicy(session, review, [(editor) => some.forEach((entry) => edit(entry)(editor))], {
      text,
      offersUndo: true,
    });
  const acceptUnflagged = () => {
    const text = `Accepted ${counted(unflagged.length, "row")}.`;
    const isDone = editAll(unflagged, (entry) => (editor) => editor.accept(entry), text);
    if (isDone && tools[0]) moveOn(tools[0], unflagged);
  };
  const askForRuleless = () => {
    const text = `Gave ${counted(ruleless.length, "tool")} a rule that asks first.`;
    if (editAll(ruleless, (entry) => (editor) => editor.setTier(entry, 0, "ask"), text))
      goTo(ruleless[0]?.key);
  };

  return (
    <section aria-label="Review" className="mt-3">
      <div className="bg-surface sticky top-(--sl-nav-height) z-1 py-2">
        <div className="flex min-h-8 flex-wrap items-center justify-between gap-x-3 gap-y-1">
          <h2 className="text-base font-semibold">
            <span role="status">
              {left.length > 0
                ? `${left.length} of ${counted(tools.length, "tool")} left to review`
                : `${counted(tools.length, "tool")}, none left to review`}
            </span>
          </h2>
          {unflagged.length > 1 && (
            <button type="button" className="site-control" onClick={acceptUnflagged}>
              Accept {unflagged.length} unflagged
            </button>
          )}
        </div>
        <div aria-hidden className="bg-border mt-2 h-1 rounded-full">
          <div
            className="bg-done h-full rounded-full"
            style={{ width: `${100 - (100 * left.length) / (tools.length || 1)}%` }}
          />
        </div>
      </div>
      <p className="text-text-muted mb-3 text-[0.8125rem]/5">
        {left.length > 0
          ? "Check each row against its tool's description. Enter accepts it and opens the next."
          : "Download the policy and copy the code, or open a row to change it."}
      </p>

      <div role="status" className="text-sm not-empty:mb-3">
        {ruleless.length > 0 && (
          <Notice
            tone="ask"
            icon={warningIcon}
            title={`The policy has no rule for ${counted(ruleless.length, "tool")}`}
            action={
              <button type="button" className="site-control bg-surface" onClick={askForRuleless}>
                Ask first instead
              </button>
            }
          >
            What no rule allows, the agent never does.
          </Notice>
        )}
      </div>
      {(entries.length >= SEARCHABLE_FROM || query) && (
        <input
          type="search"
          aria-label="Find a tool"
          placeholder="Find a tool"
          value={query}
          onChange={(event) => {
            setQuery(event.target.value);
            setChoice({ subject });
          }}
          className={`${controlStyle} placeholder:text-text-muted mb-3`}
        />
      )}
      {query && shown.length === 0 && <p className="text-text-muted text-sm">No tool matches.</p>}

      <ul role="list" className="border-border border-b">
        {shown.map((entry) => {
          const { key } = entry;
          const isOpen = key === open.key;
          return (
            <EntryItem
              key={key}
              entry={entry}
              focusRequest={isOpen ? open.focusRequest : undefined}
              onToggle={() => goTo(isOpen ? undefined : key)}
            >
              {isOpen &&
                (hasTool(entry) ? (
                  <EntryForm
                    key={subject}
                    entry={entry}
                    hostName={review.hostName}
                    edit={(edit) => editPolicy(session, review, [edit])}
                    onAccept={(tier) => accept(entry, tier)}
                  />
                ) : (
                  <p className="text-[0.8125rem]/5">
                    {entry.rows.map(whyOf).join(" ")} It is not the row of a listed tool, so change
                    it under Files.
                  </p>
                ))}
            </EntryItem>
          );
        })}
      </ul>
    </section>
  );
}
