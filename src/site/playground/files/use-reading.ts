import { useEffect, useState } from "react";
import { messageOf } from "../../../policy/core/input-error.ts";
import type { Draft } from "../draft.ts";
import type { Reading } from "./read-files.ts";

const TYPING_PAUSE = 200;

/** Runs the policy library over the files, in the browser. The library loads only when needed. */
export function useReading({ source, files, earlierTools, reviewedRows }: Draft): Reading {
  const [reading, setReading] = useState<Reading>({});
  if (source !== "files" && (reading.statement ?? reading.problem)) setReading({});

  useEffect(() => {
    if (source !== "files") return;
    let isCurrent = true;
    const read = async () => {
      const result = await import("./read-files.ts").then(
        ({ readFiles }) => readFiles({ files, earlierTools, reviewedRows }),
        (error: unknown) => ({ problem: messageOf(error) }),
      );
      if (isCurrent) setReading(result);
    };
    const isTyping = document.activeElement instanceof HTMLTextAreaElement;
    const timer = setTimeout(read, isTyping ? TYPING_PAUSE : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [source, files, earlierTools, reviewedRows]);

  return reading;
}
