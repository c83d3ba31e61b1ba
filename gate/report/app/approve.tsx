import type { ReactNode } from "react";
import type { Entry } from "../model.ts";
import { approveCommand, serveCommand } from "./commands.ts";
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
  const isBlocked = entry.findings.length > 0 || entry.refusal !== undefined;
  const samePage = review.entries.filter(({ subject }) => subject === entry.subject);
  return (
    <>
      <h3>{review.live ? "Approve" : "Next step"}</h3>
      {isBlocked && <p>This shot cannot be approved until the problems below are fixed.</p>}
      {review.live && (
        <div role="group" aria-label="Approve" className="approve">
          <Action shortcut="G" onPress={group?.cause && approval(group.all, group.cause)}>
            Approve cause <small>{group?.cause && plural(group.all.length, "shot")}</small>
          </Action>
          <Action shortcut="E" onPress={approval(samePage)}>
            Approve page <small>{plural(samePage.length, "shot")}</small>
          </Action>
          <Action shortcut="S" onPress={isBlocked ? undefined : approval([entry])}>
            Approve shot
          </Action>
        </div>
      )}
      {!review.live && !isBlocked && (
        <>
          <p>To approve every shot of this page:</p>
          <code className="command">{approveCommand(review, samePage, entry.subject)}</code>
          <p>To approve one shot or one cause:</p>
          <code className="command">{serveCommand(review)}</code>
        </>
      )}
    </>
  );
}
