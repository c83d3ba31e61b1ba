import { createContext, useContext, useLayoutEffect, type ReactNode } from "react";

/** One-letter keys can be turned off, since speech input presses them by accident. */
export const KeysEnabled = createContext(true);

const REPEATING = ["J", "K", "[", "]"];

/** Calls `action` when `key` is pressed anywhere but in a text field. */
export function useKey(key: string, action: (() => void) | undefined): void {
  const isEnabled = useContext(KeysEnabled);
  // A plain effect runs later, and until then the key would act on the screen before this one.
  useLayoutEffect(() => {
    if (!isEnabled || !action) return;
    const listen = (event: KeyboardEvent) => {
      const isTyping = event.target instanceof HTMLInputElement && event.target.type === "search";
      const isChord = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
      // Alt and a letter opens one of the browser's menus.
      if (event.altKey && /^[a-z]$/i.test(event.key)) return;
      if (isTyping || isChord || event.key.toLowerCase() !== key.toLowerCase()) return;
      event.preventDefault();
      // A held key may page through shots, but must not approve or undo them one after another.
      if (!event.repeat || REPEATING.includes(key)) action();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

export function KeyHint({ shortcut }: { shortcut: string }): ReactNode {
  return useContext(KeysEnabled) && <kbd aria-hidden="true">{shortcut}</kbd>;
}

interface ActionProps {
  shortcut: string;
  /** Without it the button is disabled. It stays focusable, so that focus is never dropped. */
  onPress: (() => void) | undefined;
  pressed?: boolean;
  /** A double click counts as one press. */
  isOnce?: boolean;
  children: ReactNode;
}

/** A button that shows its own key, so that every control has one and none needs looking up. */
export function Action({ shortcut, onPress, pressed, isOnce, children }: ActionProps): ReactNode {
  useKey(shortcut, onPress);
  return (
    <button
      type="button"
      aria-keyshortcuts={shortcut}
      aria-pressed={pressed}
      aria-disabled={!onPress}
      onClick={({ detail }) => (isOnce && detail > 1 ? undefined : onPress?.())}
    >
      {children}
      <KeyHint shortcut={shortcut} />
    </button>
  );
}

export function Group({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={label} className="group">
      {children}
    </div>
  );
}
