import { useEffect, useRef, useState } from "react";
import type { Tier } from "../shared/tier";
import type { TierChooserProps } from "./props";

export type SaveState = "ready" | "saving" | "failed";

/** Calls `onChoose` once for each press of Save, and closes the chooser when that succeeds. */
export function useSave({
  capability,
  onChoose,
  onClose,
}: TierChooserProps): [SaveState, (tier: Tier | undefined) => void] {
  const id = capability?.id;
  const [last, setLast] = useState({ id, state: "ready" as SaveState });
  if (last.id !== id) setLast({ id, state: "ready" });
  // A save that ends after its row was closed must not close the next row.
  const pending = useRef<object | null>(null);
  useEffect(
    () => () => {
      pending.current = null;
    },
    [id],
  );

  const save = async (tier: Tier | undefined): Promise<void> => {
    if (id === undefined || pending.current) return;
    const attempt = (pending.current = {});
    setLast({ id, state: "saving" });
    const [{ status }] = await Promise.allSettled([(async () => onChoose(id, tier))()]);
    if (pending.current !== attempt) return;
    pending.current = null;
    setLast({ id, state: status === "fulfilled" ? "ready" : "failed" });
    if (status === "fulfilled") onClose();
  };
  return [last.state, (tier) => void save(tier)];
}
