import type { MouseEvent, ReactElement, Ref } from "react";
import { messageOf } from "../../policy/core/input-error.ts";
import { copyText } from "../clipboard.ts";
import { toCode } from "./code.ts";
import { withoutFiles, type Draft } from "./draft.ts";
import type { DraftProps } from "./drafts/use-session.ts";
import { download } from "./files/download.ts";
import type { Reading } from "./files/read-files.ts";
import { toHash } from "./link.ts";
import { panelProps } from "./panel-props.ts";
import type { Review } from "./review/entries.ts";
import { progressOf } from "./review/status.ts";
import { mainButton } from "./styles.tsx";
import { stopAtUnfinishedField } from "./unfinished-field.ts";
import { counted } from "./words.ts";

interface ExportButtonsProps extends DraftProps {
  review?: Review;
  downloadRef: Ref<HTMLButtonElement>;
}

async function read(draft: Draft): Promise<Reading> {
  if (draft.source === "rows") return {};
  const { readFiles } = await import("./files/read-files.ts");
  return readFiles(draft);
}

/** What is still to be done before the result is used. */
function reminders({ review, errors = [] }: Reading): string {
  const left = review ? progressOf(review).left : 0;
  return [
    left > 0 ? ` It has ${counted(left, "tool")} left to review.` : "",
    errors.length > 0
      ? ` A guard will not start until you fix ${counted(errors.length, "error")}.`
      : "",
  ].join("");
}

export function ExportButtons({ session, review, downloadRef }: ExportButtonsProps): ReactElement {
  // The click itself may save a field, so the draft on screen can be one edit behind.
  const latestDraft = () => session.inTurn(async () => session.state.draft);

  const copyCode = async () => {
    const draft = latestDraft();
    const reading = draft.then(read);
    const code = Promise.all([draft, reading]).then((latest) => {
      const panel = panelProps(...latest);
      if (panel.capabilities.length > 0) return toCode(panel);
      throw new Error("There are no rows yet, so nothing was copied.");
    });
    if (!(await copyText(code)))
      throw new Error("The browser did not allow copying. The code is below the preview.");
    session.say({ text: `Code copied.${reminders(await reading)}` });
  };

  const copyLink = async () => {
    // Files may be private, so a link contains them only while they are on screen.
    const hasFiles = session.state.draft.source === "files";
    const hash = latestDraft().then((draft) => toHash(hasFiles ? draft : withoutFiles(draft)));
    if (!(await copyText(hash.then((it) => new URL(it, location.href).href)))) {
      history.replaceState(null, "", await hash);
      throw new Error("The browser did not allow copying. The link is in the address bar.");
    }
    const warning = hasFiles ? " Anyone who has the link can read your files." : "";
    session.say({ text: `Link copied.${warning}` });
  };

  const downloadPolicy = async () => {
    const { editPolicy } = await import("./review/edit-policy.ts");
    // An empty edit creates the first policy, which keeps every tool in its current tier.
    const isFirst = (await read(await latestDraft())).review?.policyIds.length === 0;
    if (isFirst && !(await editPolicy(session, [() => {}]))) return;

    const { draft, message } = session.state;
    const reading = await read(draft);
    if (!reading.review) throw new Error(`Nothing was downloaded. ${reading.problem}`);
    draft.files.filter(({ id }) => reading.review?.policyIds.includes(id)).forEach(download);
    // The message about missing grants matters more than this one.
    if (isFirst && message) return;
    const names = draft.files.map(({ name }) =>
      /^[\w./-]+$/.test(name) ? name : JSON.stringify(name),
    );
    session.say({
      text: `Policy downloaded.${reminders(reading)} To print these rows in a terminal, run: upfront statement ${names.join(" ")}`,
    });
  };

  const press = (action: () => Promise<void>, { detail }: MouseEvent) => {
    if (detail > 1 || stopAtUnfinishedField(session)) return;
    action().catch((error: unknown) => session.say({ text: messageOf(error), isProblem: true }));
  };

  return (
    <div role="group" aria-label="Export" className="flex flex-wrap gap-2">
      {review && (
        <button
          ref={downloadRef}
          type="button"
          className={progressOf(review).left > 0 ? "site-control min-h-9" : mainButton}
          onClick={(event) => press(downloadPolicy, event)}
        >
          Download policy
        </button>
      )}
      <button
        type="button"
        className="site-control min-h-9"
        onClick={(event) => press(copyCode, event)}
      >
        Copy code
      </button>
      <button
        type="button"
        className="site-control min-h-9"
        onClick={(event) => press(copyLink, event)}
      >
        Copy link
      </button>
    </div>
  );
}
