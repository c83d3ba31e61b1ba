import { useEffect, useRef } from "react";

declare const process: { env: { NODE_ENV?: string } };

const MOST_PROBLEMS = 10;

function useConsoleWarning(component: string, problems: readonly string[]): void {
  const rest = problems.length - MOST_PROBLEMS;
  const message =
    problems.slice(0, MOST_PROBLEMS).join("\n") + (rest > 0 ? `\nAnd ${rest} more.` : "");
  const warned = useRef("");

  useEffect(() => {
    if (message && message !== warned.current) console.warn(`${component}: ${message}`);
    warned.current = message;
  }, [component, message]);
}

/** In development, logs a warning about invalid props, and another only if the problems change. */
export function useWarning(component: string, problems: readonly string[]): void {
  // A hook may be conditional here, because the condition is fixed at build time.
  if (process.env.NODE_ENV !== "production") useConsoleWarning(component, problems);
}
