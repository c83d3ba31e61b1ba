import { useState } from "react";

/** Returns whichever of several announcements changed last. Later lines win a tie. */
export function useLatestAnnouncement(lines: readonly string[]): string {
  const [told, setTold] = useState({ lines: [] as readonly string[], latest: "" });
  const changed = lines.filter((line, index) => line !== told.lines[index]);
  if (changed.length === 0) return told.latest;

  const latest = changed.filter(Boolean).pop() ?? told.latest;
  setTold({ lines, latest });
  return latest;
}
