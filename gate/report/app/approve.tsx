import type { ReactNode } from "react";
import { browserFlag } from "../../shared/engines.ts";
import { idOf, type Entry } from "../model.ts";
import { Action } from "./controls.tsx";
import type { ShotGroup } from "./groups.ts";
import { plural } from "./labels.tsx";
import type { Session } from "./use-live.ts";

interface ApproveProps {
  entry: Entry;
  group: ShotGroup | undefined;
  session: Session;
}

/** The buttons that approve, or in a static report the commands that do. */
export function Approve({ entry, group, session: { review, approval } }: ApproveProps): ReactNode {
  if (review.base) return null;
  const isFaulty = entry.findings.length > 0;
  const example = review.entries.filter(({ subject }) => subject === entry.subject);
  const command = (script: string, argument: string) =>
    ["npm run", script, "--", argument, ...browserFlag(example.map(idOf))].join(" ");
  return (
    <>
      <h3>{review.live ? "Approve" : "Next step"}</h3>
      {isFaulty && <p>Fix the faults. Approval cannot waive them.</p>}
      {review.live && (
        <div role="group" aria-label="Approve" className="approve">
          <Action shortcut="G" onPress={group?.cause && approval(group.entries, group.cause)}>
            Approve cause <small>{group?.cause && plural(group.entries.length, "shot")}</small>
          </Action>
          <Action shortcut="E" onPress={approval(example)}>
            Approve example <small>{plural(example.length, "shot")}</small>
          </Action>
          <Action shortcut="S" onPress={isFaulty ? undefined : approval([entry])}>
            Approve shot
          </Action>
        </div>
      )}
      {!review.live && !isFaulty && (
        <>
          <p>To approve all of this example:</p>
          <code className="command">{command("visual:approve", entry.subject)}</code>
          <p>To approve one shot or one cause:</p>
          <code className="command">{command("visual:review", "--serve")}</code>
        </>
      )}
    </>
  );
}
