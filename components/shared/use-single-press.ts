import { useEffect, useRef, useState, type KeyboardEvent, type MouseEvent } from "react";

const PAUSE_MS = 1000;

export interface PressProps {
  isDisabled: boolean;
  onClick: (event: MouseEvent) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/**
 * Accepts one press for a group of buttons, then disables them until `stage` changes. If it never
 * changes, as when the answer was lost, they are enabled again once the callback's promise has
 * settled and a second has passed.
 */
export function useSinglePress(
  stage: string,
): (act: () => unknown, isUnavailable?: boolean) => PressProps {
  const [pressedAt, setPressedAt] = useState<string>();
  // State alone would let a second press through before the next render.
  const pending = useRef<object | null>(null);
  if (pressedAt !== undefined && pressedAt !== stage) setPressedAt(undefined);

  useEffect(
    () => () => {
      pending.current = null;
    },
    [stage],
  );

  return (act, isUnavailable = false) => ({
    isDisabled: isUnavailable || pressedAt === stage,
    onClick({ detail }) {
      // The second click of a pair may land on a button that has only just taken this place.
      if (detail > 1 || pending.current) return;
      const press = (pending.current = {});
      const release = (): void => {
        if (pending.current !== press) return;
        pending.current = null;
        setPressedAt(undefined);
      };
      setPressedAt(stage);
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      // An error in the callback is not caught, so that the app sees it.
      void new Promise((resolve) => resolve(act())).finally(() => pause.then(release));
    },
    onKeyDown(event) {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    },
  });
}
