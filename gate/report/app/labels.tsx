import type { ReactNode } from "react";
import { baselineOf, ENGINE_TITLES, engineOf } from "../../shared/engines.ts";
import type { Entry } from "../model.ts";
import { isAccepted, type ShotGroup } from "./groups.ts";

/** `focus.360-dark` reads "focus, 360 px, dark". Any engine but Chromium is named first. */
export function shotLabel({ shot }: Entry): string {
  const engine = engineOf(shot);
  const label = baselineOf(shot)
    .replace(".", ", ")
    .replace(/(\d+)-(light|dark)$/, "$1 px, $2");
  return engine ? `${ENGINE_TITLES[engine]}, ${label}` : label;
}

export function plural(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

export function Tags({ entry: { status, findings, progress } }: { entry: Entry }): ReactNode {
  const state = progress?.isApproved ? "approved" : progress?.isStale ? "outdated" : status;
  return (
    <span className="tags">
      {state !== "faulty" && <span className={`tag ${state}`}>{state}</span>}{" "}
      {findings.length > 0 && <span className="tag fault">{plural(findings.length, "fault")}</span>}
    </span>
  );
}

/** How far a group reaches, and what stands out about it. */
export function Reach({ group: { entries, cause } }: { group: ShotGroup }): ReactNode {
  const examples = new Set(entries.map(({ subject }) => subject)).size;
  const faulty = entries.filter(({ findings }) => findings.length > 0).length;
  return (
    <span className="reach">
      {plural(entries.length, "shot")} in {plural(examples, "example")}{" "}
      {cause?.kind === "unexplained" && <span className="tag changed">look closely</span>}{" "}
      {faulty > 0 && <span className="tag fault">{faulty} with faults</span>}{" "}
      {entries.every((entry) => isAccepted(entry, cause)) && (
        <span className="tag approved">approved</span>
      )}
    </span>
  );
}

const TOKEN_OR_COLOUR = /(`--[\w-]+`|#(?:[\da-f]{8}|[\da-f]{6}|[\da-f]{3,4})\b)/;

/** A cause in words, with its token set as code and a swatch beside each colour. */
export function Wording({ text }: { text: string }): ReactNode {
  return text.split(TOKEN_OR_COLOUR).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece.startsWith("`")) return <code key={index}>{piece.slice(1, -1)}</code>;
    return (
      <span key={index} className="colour">
        <i style={{ background: piece }} />
        {piece}
      </span>
    );
  });
}
