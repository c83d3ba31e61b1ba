// Show all and the samples fold content away. Server-rendered HTML can't rely on React for that:
// - With scripts off, nothing is folded.
// - With scripts on, a native <details> folds the content until React hydrates, if it ever does.
//   It looks like the button that replaces it, so nothing moves.
import { useState, type ReactElement, type ReactNode } from "react";
import { cx } from "../shared/classes";
import { useIsHydrated } from "../shared/use-is-hydrated";

/** For foldable content before hydration. It and its toggle share an ancestor with `data-fold`. */
export const foldedByDetails = cx(
  "[@media_screen_and_(scripting)]:[[data-fold]:has(details:not([open]))_&]:hidden",
);
export const onlyWithoutScript = cx("[@media_screen_and_(scripting)]:hidden");

interface FoldToggleProps {
  slot: string;
  isOpen: boolean;
  onToggle: (isOpen: boolean, toggle: Element) => void;
  /** The id of the content. */
  controls: string;
  /** Of the toggles that share a name, only one is open at a time. */
  name?: string;
  className: string;
  children: ReactNode;
}

export function FoldToggle(props: FoldToggleProps): ReactElement {
  const { isOpen, onToggle } = props;
  const [hadFocus, setHadFocus] = useState(false);
  const shared = {
    "data-slot": props.slot,
    "aria-controls": props.controls,
    className: props.className,
    children: props.children,
    suppressHydrationWarning: true,
  };

  // Keeps what the person did before hydration.
  const takeOver = (details: HTMLDetailsElement | null): void => {
    if (!details) return;
    if (details.open !== isOpen) onToggle(details.open, details);
    setHadFocus(details.matches(":focus-within"));
  };

  return useIsHydrated() ? (
    <button
      {...shared}
      type="button"
      aria-expanded={isOpen}
      // eslint-disable-next-line jsx-a11y-x/no-autofocus -- It replaces the element that had focus.
      autoFocus={hadFocus}
      onClick={({ currentTarget }) => onToggle(!isOpen, currentTarget)}
    />
  ) : (
    <details
      ref={takeOver}
      name={props.name}
      open={isOpen}
      suppressHydrationWarning
      className="hidden [@media_screen_and_(scripting)]:block"
    >
      <summary {...shared} />
    </details>
  );
}
