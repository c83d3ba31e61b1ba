import { useRef, useState } from "react";

const TYPING_PAUSE = 300;

export interface Typed<Value> {
  value: Value;
  type: (value: Value) => void;
  /** Spread these on the element around the fields. */
  handlers: {
    onFocus: () => void;
    onBlur: () => void;
    onKeyDown: (event: { key: string }) => void;
  };
}

/**
 * Shows what is typed at once, and saves it after a pause, on Enter or when focus leaves. Each save
 * rewrites the policy and rebuilds the statement, which is too slow to do for every key.
 * A value that is not finished is never saved, and stays on screen until it is.
 */
export function useTyped<Value>(
  saved: Value,
  save: (value: Value) => void,
  isFinished: (value: Value) => boolean = () => true,
): Typed<Value> {
  const [typed, setTyped] = useState<Value>();
  const [hasFocus, setHasFocus] = useState(false);
  const waiting = useRef<{ timer: number; save: () => void }>(undefined);

  // A change from elsewhere, such as Undo, replaces what was typed.
  const savedJson = JSON.stringify(saved);
  const [seenJson, setSeenJson] = useState(savedJson);
  if (savedJson !== seenJson) {
    setSeenJson(savedJson);
    if (!hasFocus && typed !== undefined && isFinished(typed)) setTyped(undefined);
  }

  const flush = () => {
    const due = waiting.current;
    waiting.current = undefined;
    clearTimeout(due?.timer);
    due?.save();
  };

  return {
    value: typed ?? saved,
    type(value) {
      setTyped(value);
      clearTimeout(waiting.current?.timer);
      waiting.current = isFinished(value)
        ? { timer: window.setTimeout(flush, TYPING_PAUSE), save: () => save(value) }
        : undefined;
    },
    handlers: {
      onFocus: () => setHasFocus(true),
      onBlur() {
        flush();
        setHasFocus(false);
      },
      onKeyDown({ key }) {
        if (key === "Enter") flush();
      },
    },
  };
}
