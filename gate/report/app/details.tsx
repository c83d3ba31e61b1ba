import type { ReactNode } from "react";
import { engineOf } from "../../shared/engines.ts";
import { idOf, problemsOf, TREE_CONTEXT, type Entry, type TreeLine } from "../model.ts";
import { Approve } from "./approve.tsx";
import { isAccepted, type ShotGroup } from "./groups.ts";
import { plural, Wording } from "./labels.tsx";
import { linkTo, type Place } from "./place.ts";
import type { Session } from "./use-live.ts";

interface DetailsProps {
  entry: Entry;
  group: ShotGroup | undefined;
  place: Place;
  session: Session;
}

export function Details({ entry, group, place, session }: DetailsProps): ReactNode {
  const { tree, newFindings, caveat, doubt, reasons } = entry;
  const findings = problemsOf(entry);
  const causes = session.review.causes.filter(({ shots }) => shots.includes(idOf(entry)));
  return (
    // eslint-disable-next-line jsx-a11y-x/no-noninteractive-tabindex -- it scrolls
    <section className="details" aria-label="Details" tabIndex={0}>
      <h3>{causes.length > 1 ? `${causes.length} causes` : "Cause"}</h3>
      {causes.length === 0 && (
        <p>{reasons ? "None. This shot is listed for its problems." : "Finding it…"}</p>
      )}
      <ul role="list" className="reasons">
        {causes.map((cause) => (
          <li key={cause.id}>
            <a href={linkTo({ ...place, cause: cause.id })} aria-current={cause === group?.cause}>
              <Wording text={cause.summary} />
              <span className="reach">
                {cause.shots.length > 1
                  ? `Also in ${plural(cause.shots.length - 1, "other shot")}`
                  : "Only in this shot"}{" "}
                {isAccepted(entry, cause) && <span className="tag approved">approved</span>}
              </span>
            </a>
          </li>
        ))}
      </ul>

      <Approve entry={entry} group={group} session={session} />

      <h3>Pixels</h3>
      <p>{describePixels(entry)}</p>
      {doubt && <p className="notice">{doubt}</p>}
      {caveat && (
        <p className="notice">
          The approved side could not be redrawn, so text may differ by machine. {caveat}
        </p>
      )}

      <h3>Axe and other checks</h3>
      {findings.length === 0 && <p>{entry.current ? "No problems." : "Not run."}</p>}
      {Boolean(newFindings?.length) && (
        <p>These are new. Fix them, or approve the shot to record them as known.</p>
      )}
      <ul role="list" className="findings">
        {findings.map(({ rule, target, message }, index) => (
          <li key={index}>
            <b>{rule}</b> {target && <code>{target}</code>} {message}
          </li>
        ))}
      </ul>

      <h3>Accessibility tree</h3>
      {tree.some(({ sign }) => sign !== " ") ? (
        <TreeDiff lines={tree} />
      ) : (
        <p>
          {engineOf(entry.shot)
            ? "Compared only in Chromium."
            : entry.current
              ? "No change."
              : "Nothing to compare."}
        </p>
      )}
    </section>
  );
}

function describePixels({ status, approved, current, difference }: Entry): string {
  if (status === "new") return "This shot has no baseline.";
  if (status === "removed") return "Nothing takes this shot any more.";
  if (!current || (status === "changed" && !approved)) return "Nothing to compare.";
  if (!difference || !approved) return "No change.";
  const growth = current.height - approved.height;
  const height = growth
    ? ` It is ${Math.abs(growth)} px ${growth > 0 ? "taller" : "shorter"}.`
    : "";
  return `${plural(difference.pixels, "pixel")} changed, in ${plural(difference.regions.length, "region")}.${height}`;
}

function TreeDiff({ lines }: { lines: TreeLine[] }): ReactNode {
  const isShown = (index: number) =>
    lines
      .slice(Math.max(0, index - TREE_CONTEXT), index + TREE_CONTEXT + 1)
      .some(({ sign }) => sign !== " ");

  const depthOf = (text: string) => text.search(/\S/) / 2;
  const shallowest = Math.min(
    ...lines.filter((_, index) => isShown(index)).map(({ text }) => depthOf(text)),
  );

  return (
    <div className="tree">
      {lines.map(({ sign, text }, index) => {
        if (!isShown(index)) return isShown(index - 1) && index > 0 && <hr key={index} />;
        const Line = ({ "+": "ins", "-": "del", " ": "span" } as const)[sign];
        return (
          <Line key={index}>
            <b>{sign}</b>
            <span style={{ marginInlineStart: `${depthOf(text) - shallowest}ch` }}>
              {text.replace(/^ *- /, "")}
            </span>
          </Line>
        );
      })}
    </div>
  );
}
