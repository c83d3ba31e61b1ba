import type { ReactElement, Ref } from "react";
import { messageOf } from "../../policy/core/input-error.ts";
import { toCode } from "./code.ts";
import type { DraftProps } from "./drafts/use-session.ts";
import { download } from "./files/download.ts";
import { toHash } from "./link.ts";
import type { PanelProps } from "./panel-props.ts";
import type { Review } from "./review/entries.ts";
import { isLeft } from "./review/standing.ts";
import { mainButton } from "./styles.tsx";
import { counted } from "./words.ts";

interface TakeAwayProps extends DraftProps {
  panel: PanelProps;
  review?: Review;
  downloadRef: Ref<HTMLButtonElement>;
}

export function TakeAway({
  draft,
  session,
  panel,
  review,
  downloadRef,
}: TakeAwayProps): ReactElement {
  const refuse = (text: string) => session.say({ text, isProblem: true });
  const left = review?.entries.filter(isLeft).length ?? 0;
  const stillLeft = left > 0 ? ` It has ${counted(left, "tool")} left to review.` : "";

  const copyCode = async () => {
    if (panel.capabilities.length === 0)
      return refuse("There are no rows yet, so nothing was copied.");
    try {
      await navigator.clipboard.writeText(toCode(panel));
      session.say({ text: `Code copied.${stillLeft}` });
    } catch {
      refuse("The browser did not allow copying. The code is below the panel.");
    }
  };

  const copyLink = async () => {
    // Files may be private, so they go in a link only while they are on show.
    const holdsFiles = draft.source === "files";
    const hash = toHash(holdsFiles ? draft : { ...draft, files: [], earlierTools: undefined });
    // WebKit allows the write only during the click, so the link goes in as a promise.
    const link = hash.then(
      (it) => new Blob([new URL(it, location.href).href], { type: "text/plain" }),
    );
    try {
      await Promise.all([
        link,
        navigator.clipboard.write([new ClipboardItem({ "text/plain": link })]),
      ]);
      session.say({
        text: `Link copied.${holdsFiles ? " It holds the files, so share it as you would them." : ""}`,
      });
    } catch {
      await link.then(
        async () => {
          history.replaceState(null, "", await hash);
          refuse("The browser did not allow copying. The link is in the address bar.");
        },
        (error: unknown) => refuse(messageOf(error)),
      );
    }
  };

  const downloadPolicy = async (of: Review) => {
    const { editPolicy } = await import("./review/edit-policy.ts");
    const { policyFiles } = await import("./review/policy-editor.ts");
    // With no policy yet, an edit of nothing starts one that says what the rows say.
    if (of.policyIds.length === 0 && !editPolicy(session, of, [() => {}])) return;
    const { draft: current, message } = session.state;
    policyFiles(current, of).forEach(download);
    const names = current.files.map(({ name }) =>
      /^[\w./-]+$/.test(name) ? name : JSON.stringify(name),
    );
    if (of.policyIds.length === 0 && message) return;
    session.say({
      text: `Policy downloaded.${stillLeft} For the same rows, run: upfront statement ${names.join(" ")}`,
    });
  };

  return (
    <div role="group" aria-label="Take it away" className="flex flex-wrap gap-2">
      {review && (
        <button
          ref={downloadRef}
          type="button"
          className={left > 0 ? "site-control min-h-9" : mainButton}
          onClick={() => downloadPolicy(review)}
        >
          Download policy
        </button>
      )}
      <button type="button" className="site-control min-h-9" onClick={copyCode}>
        Copy code
      </button>
      <button type="button" className="site-control min-h-9" onClick={copyLink}>
        Copy link
      </button>
    </div>
  );
}
