import type { ReactNode } from "react";
import { groupBy } from "../../shared/group-by.ts";
import { CauseCard } from "./cause-card.tsx";
import { approveCommand, serveCommand } from "./commands.ts";
import type { ShotGroup } from "./groups.ts";
import { plural } from "./labels.tsx";
import { Paged } from "./paged.tsx";
import type { Place } from "./place.ts";
import type { Session } from "./use-live.ts";

interface OverviewProps {
  groups: ShotGroup[];
  place: Place;
  session: Session;
}

/** A card for each cause. */
export function Overview({ groups, ...props }: OverviewProps): ReactNode {
  const { review } = props.session;
  const { live, base, entries, skipped = [] } = review;
  return (
    <div className="overview">
      <Paged items={groups} size={30} noun="causes">
        {(shown) => shown.map((group) => <CauseCard key={group.id} group={group} {...props} />)}
      </Paged>
      {!live && !base && groups.some(({ cause }) => cause) && (
        <p>
          To approve cause by cause, run <code className="command">{serveCommand(review)}</code> To
          approve it all, run <code className="command">{approveCommand(review, entries)}</code>
        </p>
      )}
      {[...groupBy(skipped, ({ reason }) => reason)].map(([reason, shots]) => (
        <details key={reason}>
          <summary>
            {plural(shots.length, "shot")} skipped, as {reason}
          </summary>
          <ul>
            {shots.map(({ name }) => (
              <li key={name}>{name}</li>
            ))}
          </ul>
        </details>
      ))}
    </div>
  );
}
