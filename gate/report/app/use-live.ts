import { useEffect, useRef, useState } from "react";
import type { Answer, Cause, Entry, Review } from "../model.ts";
import { serveCommand } from "./commands.ts";
import { isAccepted } from "./groups.ts";

/** Lets a burst of updates come as one answer. */
const PAUSE = 100;
const RETRY = 2000;

export interface Session {
  review: Review;
  /** What came of the last approval or undo. */
  answer: (Answer & { isRefusal: boolean }) | undefined;
  /** Gives the action that approves these shots, or one cause of them, if there is one to take. */
  approval: (entries: Entry[], cause?: Cause) => (() => void) | undefined;
  undo: (() => void) | undefined;
}

/** Follows a served report, and tells it which page is open. A static one never changes. */
export function useLive(first: Review, openSubject: string): Session {
  const [review, setReview] = useState(first);
  const [answer, setAnswer] = useState<Session["answer"] & { round: number | undefined }>();
  const [isGone, setIsGone] = useState(false);
  const [isBusy, setIsBusy] = useState(false);
  const isSending = useRef(false);
  const accept = (update: Review) =>
    setReview((old) => ((update.live?.revision ?? 0) >= (old.live?.revision ?? 0) ? update : old));

  useEffect(() => {
    if (!first.live) return;
    const controller = new AbortController();
    const follow = async () => {
      const query = new URLSearchParams(openSubject ? { open: openSubject } : {});
      while (!controller.signal.aborted) {
        const update = await fetchReview(query, controller.signal);
        if (controller.signal.aborted) return;
        setIsGone(!update);
        if (update) accept(update);
        query.set("after", `${update?.live?.revision}`);
        await new Promise((resolve) => setTimeout(resolve, update ? PAUSE : RETRY));
      }
    };
    void follow();
    return () => controller.abort();
  }, [first, openSubject]);

  const send = async (action: string, body: object) => {
    if (isSending.current) return;
    isSending.current = true;
    setIsBusy(true);
    setAnswer(undefined);
    try {
      const response = await fetch(action, { method: "POST", body: JSON.stringify(body) });
      const answered: Answer = await response.json();
      const update = await fetchReview(new URLSearchParams());
      if (update) accept(update);
      setAnswer({
        ...answered,
        isRefusal: !response.ok || answered.refusals.length > 0,
        round: update?.live?.round,
      });
    } catch {
      setIsGone(true);
    }
    isSending.current = false;
    setIsBusy(false);
  };

  const { live } = review;
  const gone = `The review's server has stopped. Start it again: ${serveCommand(review)}`;
  const canAct = live && !isBusy && !isGone;
  return {
    review:
      live && isGone ? { ...review, live: { ...live, activity: undefined, error: gone } } : review,
    // A new check replaces what the answer was about.
    answer: answer?.round === live?.round ? answer : undefined,
    approval(entries, cause) {
      const due = entries.filter((entry) => !isAccepted(entry, cause));
      const isReady = due.every(({ progress, reasons }) => reasons && !progress?.isStale);
      if (!canAct || !isReady || due.length === 0) return undefined;
      return () => send("approve", { shots: due.map((it) => it.fingerprint), keys: cause?.keys });
    },
    undo: canAct && live.undoable ? () => send("undo", { id: live.undoable }) : undefined,
  };
}

async function fetchReview(
  query: URLSearchParams,
  signal: AbortSignal | null = null,
): Promise<Review | undefined> {
  try {
    const response = await fetch(`review?${query}`, { signal });
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}
