import { useRef, useState, type ReactElement } from "react";
import type { Tier } from "upfront-ui";
import { warningIcon } from "../../../../components/shared/icon";
import { Notice } from "../../../../components/shared/notice";
import type { Session } from "../drafts/session.ts";
import { controlStyle } from "../fields.tsx";
import { hint } from "../styles.tsx";
import { stopAtUnfinishedField } from "../unfinished-field.ts";
import { counted } from "../words.ts";
import { editPolicy, type Edit } from "./edit-policy.ts";
import type { Entry, Review } from "./entries.ts";
import { EntryForm } from "./entry-form.tsx";
import { EntryItem } from "./entry-item.tsx";
import { RemovedToolsNotice } from "./removed-tools-notice.tsx";
import { ReviewHeader } from "./review-header.tsx";
import { AddTools } from "./shared-row.tsx";
import { flagOf, needsReview } from "./status.ts";
import { useOrder } from "./use-order.ts";

interface ReviewListProps {
  review: Review;
  session: Session;
  /** The tool or row whose Change was last pressed in the preview. Each press makes a new object. */
  target?: { key: string };
  /** Set when files have just been added, so that the first entry takes focus. */
  startRequest?: object;
  onFinish: () => void;
}

const SEARCHABLE_FROM = 25;

const matches = ({ subjects }: Entry, query: string): boolean =>
  subjects.some(({ key, rows, tool }) =>
    `${key} ${rows[0].text} ${tool?.definition.description ?? ""}`
      .toLowerCase()
      .includes(query.trim().toLowerCase()),
  );

const has = ({ subjects }: Entry, key?: string): boolean => subjects.some((it) => it.key === key);
const keysOf = (entries: readonly Entry[]): string[] => entries.map(({ key }) => key);
const toolsIn = (entries: readonly Entry[]): string =>
  counted(entries.flatMap(({ subjects }) => subjects).length, "tool");

export default function ReviewList(props: ReviewListProps): ReactElement {
  const { review, session, target, startRequest, onFinish } = props;
  const { entries, firstKey, reviewId } = useOrder(review);
  const heading = useRef<HTMLHeadingElement>(null);
  const [query, setQuery] = useState("");
  const [choice, setChoice] = useState<{ reviewId: string; key?: string; focusRequest?: object }>();
  const open =
    choice?.reviewId === reviewId ? choice : { key: firstKey, focusRequest: startRequest };
  const goTo = (key?: string) => setChoice({ reviewId, key, focusRequest: {} });

  const [seenTarget, setSeenTarget] = useState(target);
  if (target !== seenTarget) {
    setSeenTarget(target);
    goTo(target?.key);
  }

  const left = entries.filter(needsReview);
  const unflagged = left.filter((entry) => !flagOf(entry));
  const withoutRule = entries.filter(({ tool }) => tool?.lacksRule);
  const shown = entries.filter((entry) => has(entry, open.key) || matches(entry, query));

  /** For edits that may close the open entry, which would lose an unfinished field. */
  const apply = async (edits: Edit[], text?: string) =>
    !stopAtUnfinishedField(session) &&
    editPolicy(session, edits, text ? { text, offersUndo: true } : undefined);

  const openNext = (accepted: readonly Entry[], after?: Entry) => {
    const rest = left.filter((entry) => !accepted.includes(entry));
    const next =
      rest.find((it) => after && entries.indexOf(it) > entries.indexOf(after)) ?? rest[0];
    goTo(next?.key);
    if (!next) onFinish();
  };
  const accept = async (entry: Entry, tier?: Tier) => {
    const setTier: Edit[] = tier ? [(editor) => editor.setTier(entry.key, 0, tier)] : [];
    if (await apply([...setTier, (editor) => editor.accept(entry.key)])) openNext([entry], entry);
  };
  const acceptUnflagged = async () => {
    const edit: Edit = (editor) => editor.accept(...keysOf(unflagged));
    if (await apply([edit], `Accepted ${counted(unflagged.length, "row")}.`)) openNext(unflagged);
  };
  const askWhereNoRule = async () => {
    const edit: Edit = (editor) => withoutRule.forEach(({ key }) => editor.setTier(key, 0, "ask"));
    const text = `Gave ${toolsIn(withoutRule)} a rule that asks first.`;
    if (await apply([edit], text)) goTo(withoutRule[0]?.key);
  };
  const forget = async (names: readonly string[]) => {
    const edit: Edit = (editor) => names.forEach((name) => editor.forgetTool(name));
    const text = `Removed the rules for ${names.length > 1 ? counted(names.length, "tool") : names[0]}.`;
    if (await apply([edit], text)) heading.current?.focus();
  };
  const addTools = (entry: Entry, others: Entry[]) =>
    editPolicy(session, [(editor) => editor.addTools(entry.key, keysOf(others))], {
      text: `Added ${toolsIn(others)} to this row's rule.`,
      offersUndo: true,
    });
  const separate = async ({ subjects, rules }: Entry, key: string) => {
    const total = rules[0]?.total ? " It now has its own total too, so check that amount." : "";
    if (await apply([(editor) => editor.separateTool(key)], `Gave ${key} its own row.${total}`))
      goTo(subjects.find((it) => it.key !== key)?.key);
  };

  return (
    <section aria-label="Review" className="mt-3">
      <ReviewHeader review={review} headingRef={heading}>
        {unflagged.length > 1 && (
          <button type="button" className="site-control" onClick={acceptUnflagged}>
            Accept {unflagged.length} unflagged
          </button>
        )}
      </ReviewHeader>
      <p className={`${hint} mb-3`}>
        {left.length > 0
          ? "Check each row against its tool's description. Auto means that the agent does it without asking. Press Enter to accept a row and open the next."
          : "Download the policy and copy the code, or open a row to change it."}
      </p>

      <div role="status" className="text-sm not-empty:mb-3">
        {withoutRule.length > 0 && (
          <Notice
            tone="ask"
            icon={warningIcon}
            title={`The policy has no rule for ${toolsIn(withoutRule)}`}
            action={
              <button type="button" className="site-control bg-surface" onClick={askWhereNoRule}>
                Ask first instead
              </button>
            }
          >
            The agent can never use a tool that has no rule.
          </Notice>
        )}
      </div>
      <RemovedToolsNotice names={review.removedTools} onForget={forget} />
      {(entries.length >= SEARCHABLE_FROM || query) && (
        <input
          type="search"
          aria-label="Find a tool"
          placeholder="Find a tool"
          value={query}
          onChange={(event) => {
            if (stopAtUnfinishedField(session)) return;
            setQuery(event.target.value);
            setChoice({ reviewId });
          }}
          className={`${controlStyle} placeholder:text-text-muted mb-3`}
        />
      )}
      {query && shown.length === 0 && <p className="text-text-muted text-sm">No tool matches.</p>}

      <ul role="list" className="border-border border-b">
        {shown.map((entry) => {
          const isOpen = has(entry, open.key);
          return (
            <EntryItem
              key={entry.key}
              entry={entry}
              focusRequest={isOpen ? open.focusRequest : undefined}
              onToggle={() =>
                stopAtUnfinishedField(session) || goTo(isOpen ? undefined : entry.key)
              }
              onSeparate={(key) => separate(entry, key)}
            >
              {isOpen && (
                <EntryForm
                  key={reviewId}
                  entry={entry}
                  hostName={review.hostName}
                  edit={(edit) => editPolicy(session, [edit])}
                  onAccept={(tier) => accept(entry, tier)}
                >
                  <AddTools entry={entry} entries={entries} onAdd={(it) => addTools(entry, it)} />
                </EntryForm>
              )}
            </EntryItem>
          );
        })}
      </ul>
    </section>
  );
}
