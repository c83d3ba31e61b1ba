import { useEffect, useState, useSyncExternalStore } from "react";
import type { Draft } from "../draft.ts";
import { isDraftLink } from "../link.ts";
import { unfinishedField } from "../unfinished-field.ts";
import { Session, type SessionState } from "./session.ts";

/** The props of each part of the playground. */
export interface DraftProps {
  draft: Draft;
  session: Session;
}

export function useSession(): SessionState & DraftProps {
  const [session] = useState(() => new Session());
  const read = () => session.state;
  const state = useSyncExternalStore(session.subscribe, read, read);

  useEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    const onHashChange = ({ oldURL }: HashChangeEvent) => {
      const hasLeftLink = isDraftLink(new URL(oldURL).hash) && !location.hash;
      if (isDraftLink(location.hash) || hasLeftLink) void session.followAddress();
    };
    const onLeave = (event: Event) => {
      if (session.state.saving !== "done" || unfinishedField()) event.preventDefault();
    };
    void session.followAddress();
    addEventListener("hashchange", onHashChange, { signal });
    addEventListener("beforeunload", onLeave, { signal });
    return () => listeners.abort();
  }, [session]);

  return { ...state, session };
}
