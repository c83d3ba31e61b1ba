import type { ReactNode } from "react";
import { baselineOf, ENGINE_TITLES, engineOf } from "../../shared/engines.ts";
import { KINDS, problemsOf, type Entry } from "../model.ts";
import { isAccepted, type ShotGroup } from "./groups.ts";

/** `focus.360-dark` reads "focus, 360 px, dark". Any engine but Chromium is named first. */
export function shotLabel({ shot }: Entry): string {
  const engine = engineOf(shot);
  const label = baselineOf(shot)
    .replaceAll(".", ", ")
    .replace(/(\d+)-(light|dark)$/, "$1 px, $2");
  return engine ? `${ENGINE_TITLES[engine]}, ${label}` : label;
}

export function plural(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

export function Tags({ entry }: { entry: Entry }): ReactNode {
  const { status, progress } = entry;
  const { length: problems } = problemsOf(entry);
  const state = progress?.isApproved ? "approved" : progress?.isStale ? "outdated" : status;
  return (
    <span className="tags">
      {state !== "faulty" && <span className={`tag ${state}`}>{state}</span>}{" "}
      {problems > 0 && <span className="tag problem">{plural(problems, "problem")}</span>}
    </span>
  );
}

/** How many shots a group has, and what stands out about them. The filters do not change it. */
export function Reach({ group: { entries, all, cause } }: { group: ShotGroup }): ReactNode {
  const pages = new Set(all.map(({ subject }) => subject)).size;
  const faulty = all.filter(KINDS.Problems).length;
  const approved = all.filter((entry) => isAccepted(entry, cause)).length;
  return (
    <span className="reach">
      {entries.length < all.length && `${entries.length.toLocaleString("en")} of `}
      {plural(all.length, "shot")} on {plural(pages, "page")}{" "}
      {cause?.kind === "unexplained" && <span className="tag changed">look closely</span>}{" "}
      {faulty > 0 && <span className="tag problem">{faulty} with problems</span>}{" "}
      {approved === all.length && <span className="tag approved">approved</span>}
      {approved > 0 && approved < all.length && (
        <span className="tag changed">{all.length - approved} left to approve</span>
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
