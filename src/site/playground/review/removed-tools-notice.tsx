import type { ReactElement } from "react";
import { counted } from "../words.ts";
import { hint, quietButton } from "../styles.tsx";

interface RemovedToolsNoticeProps {
  names: readonly string[];
  onForget: (names: readonly string[]) => void;
}

/** Lists the tools that the policy names and the agent no longer has, so that their rules can go. */
export function RemovedToolsNotice({
  names,
  onForget,
}: RemovedToolsNoticeProps): ReactElement | null {
  if (names.length === 0) return null;
  return (
    <section aria-label="Removed tools" className="rounded-control border-border mb-3 border p-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="text-sm font-semibold">
          The policy names {counted(names.length, "tool")} that the agent does not have
        </h3>
        {names.length > 1 && (
          <button type="button" className="site-control" onClick={() => onForget(names)}>
            Remove their rules
          </button>
        )}
      </div>
      <p className={`${hint} mt-1`}>
        If a tool is gone, remove its rule. If it was renamed, correct its name under Files, so that
        it keeps its limits.
      </p>
      <ul role="list" className="mt-1 max-h-48 overflow-y-auto p-1">
        {names.map((name) => (
          <li key={name} className="flex items-center justify-between gap-2">
            <span className="min-w-0 font-mono text-xs">{name}</span>
            <button
              type="button"
              aria-label={`Remove rule for ${name}`}
              className={quietButton}
              onClick={() => onForget([name])}
            >
              Remove rule
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
