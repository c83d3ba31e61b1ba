import { useRef, useState, type ReactElement } from "react";
import { toList } from "../../../policy/core/collections.ts";
import { mayHave } from "../../../policy/statement/inputs.ts";
import { CheckboxField, TIER_NAMES } from "../fields.tsx";
import { hint } from "../styles.tsx";
import { counted } from "../words.ts";
import type { Entry } from "./entries.ts";
import { isBare } from "./own-rules.ts";

/** One rule can give this entry its text. A host's several rows for a tool each have their own. */
const hasOneText = ({ tool, rules }: Entry): boolean =>
  !!tool && rules.length <= 1 && (tool.hostRows?.length ?? 1) === 1;

/** `other` would lose nothing but its tier and text, and has the inputs that the limit tests. */
export function canJoin(other: Entry, entry: Entry): boolean {
  const [rule] = entry.rules;
  const inputs = [...toList(rule?.limit), rule?.total].flatMap((it) => it?.input ?? []);
  return (
    other !== entry &&
    hasOneText(entry) &&
    hasOneText(other) &&
    other.rules.every(isBare) &&
    other.subjects.every(
      ({ tool, rows }) =>
        tool && rows.length === 1 && inputs.every((it) => mayHave(tool.definition, it)),
    )
  );
}

interface AddToolsProps {
  entry: Entry;
  entries: readonly Entry[];
  onAdd: (others: Entry[]) => Promise<boolean>;
}

/** Lets a person put other tools under this entry's row. */
export function AddTools({ entry, entries, onAdd }: AddToolsProps): ReactElement | null {
  const [isOpen, setIsOpen] = useState(false);
  const [keys, setKeys] = useState<readonly string[]>([]);
  const summary = useRef<HTMLElement>(null);
  const candidates = entries.filter((other) => canJoin(other, entry));
  const chosen = candidates.filter(({ key }) => keys.includes(key));
  const count = chosen.flatMap(({ subjects }) => subjects).length;
  if (candidates.length === 0) return null;

  const add = async () => {
    if (!(await onAdd(chosen))) return;
    setKeys([]);
    setIsOpen(false);
    summary.current?.focus();
  };

  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary ref={summary} className="cursor-pointer py-0.5 text-[0.8125rem]/5 font-medium">
        Put other tools in this row
      </summary>
      {isOpen && (
        <>
          <p className={`${hint} mt-1`}>
            The tools that you add get this row&apos;s wording, tier and limit. A tool is not listed
            if it has a limit of its own, or lacks an input that this limit tests.
          </p>
          <div
            role="group"
            aria-label="Tools to add"
            className="rounded-control border-border bg-surface relative my-2 max-h-64 overflow-y-auto border px-3 py-1.5"
          >
            {candidates.map(({ key, rows: [row], subjects }) => (
              <CheckboxField
                key={key}
                label={
                  <span className="min-w-0">
                    {row.text}{" "}
                    <span className="text-text-muted block text-xs">
                      {TIER_NAMES[row.tier]} ·{" "}
                      <span className="font-mono">{subjects.map((it) => it.key).join(", ")}</span>
                    </span>
                  </span>
                }
                value={keys.includes(key)}
                onChange={(isOn) =>
                  setKeys(isOn ? [...keys, key] : keys.filter((it) => it !== key))
                }
                className="py-1 text-sm"
              />
            ))}
          </div>
          {count > 0 && (
            // Marked as unfinished, so that Accept does not drop the ticks in silence.
            <button
              type="button"
              data-unfinished="Add the tools that you ticked, or untick them."
              className="site-control bg-surface min-h-9"
              onClick={add}
            >
              Add {counted(count, "tool")} to this row
            </button>
          )}
        </>
      )}
    </details>
  );
}
