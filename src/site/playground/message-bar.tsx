import { useRef, type FocusEvent, type ReactElement } from "react";
import { crossIcon, Icon, warningIcon } from "../../../components/shared/icon";
import type { Message, Session } from "./drafts/session.ts";

const barButton =
  "rounded-tag outline-surface min-h-8 cursor-pointer font-semibold underline underline-offset-4";

/** Says what has just happened. It is fixed to the window, so that it is always in view. */
export function MessageBar(props: { message?: Message; session: Session }): ReactElement {
  const { message, session } = props;
  const { text, isProblem, offersUndo, action } = message ?? {};
  const actions = [action, offersUndo && { label: "Undo that", run: session.undo }];
  const bar = useRef<HTMLDivElement>(null);
  const cameFrom = useRef<EventTarget | null>(null);

  // Each button disappears when it is pressed, so focus goes back to where it came from.
  const onFocus = ({ relatedTarget }: FocusEvent) => {
    if (!bar.current?.contains(relatedTarget)) cameFrom.current = relatedTarget;
  };
  const press = (run: () => void) => {
    if (cameFrom.current instanceof HTMLElement) cameFrom.current.focus({ preventScroll: true });
    run();
  };

  return (
    <div className="pointer-events-none fixed inset-x-4 bottom-4 z-10 flex justify-center lg:justify-end">
      <div
        ref={bar}
        className={
          message &&
          "rounded-control bg-text text-surface pointer-events-auto flex max-w-xl min-w-0 items-start gap-1 p-1.5 ps-3 text-sm forced-colors:outline"
        }
      >
        {isProblem && <Icon path={warningIcon} className="me-1 mt-2 size-4" />}
        <div className="flex min-w-0 flex-wrap items-center gap-x-3">
          <div className={message && "min-w-0 py-1.5"}>
            <p role="status">{!isProblem && text}</p>
            <p role="alert">{isProblem && text}</p>
          </div>
          {actions.map(
            (it) =>
              it && (
                <button
                  key={it.label}
                  type="button"
                  className={barButton}
                  onFocus={onFocus}
                  onClick={() => press(it.run)}
                >
                  {it.label}
                </button>
              ),
          )}
        </div>
        {message && (
          <button
            type="button"
            aria-label="Dismiss"
            className={`${barButton} shrink-0 px-2`}
            onFocus={onFocus}
            onClick={() => press(session.say)}
          >
            <Icon path={crossIcon} />
          </button>
        )}
      </div>
    </div>
  );
}
