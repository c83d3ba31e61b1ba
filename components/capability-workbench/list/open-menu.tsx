import { Menu } from "@base-ui/react/menu";
import {
  useEffect,
  useRef,
  useState,
  type FocusEvent,
  type KeyboardEvent,
  type ReactElement,
} from "react";
import { cx, mediumText, toneFill } from "../../shared/classes";
import { Icon, pencilIcon, warningIcon } from "../../shared/icon";
import { deleteIcon, revealIcon } from "../icons";
import type { CheckedItem } from "../read-props";
import type { RowTools } from "./use-row-tools";

export interface RowMenuProps {
  row: CheckedItem;
  label: string;
  isDisabled: boolean;
  tools: RowTools;
}

export interface Opening {
  trigger: HTMLElement;
  /** The item that takes the focus, when the keyboard opened the menu. */
  startAt?: "first" | "last";
}

interface OpenMenuProps extends RowMenuProps, Opening {
  onClose: () => void;
}

const menuItem = cx(
  "flex min-h-9 cursor-pointer items-center gap-2 rounded-(--upfront-radius-tag) px-2 py-2 -outline-offset-2 outline-(--upfront-focus) select-none focus-visible:outline-2 data-disabled:cursor-not-allowed data-disabled:text-(--upfront-text-muted)",
);
const restingItem = cx(menuItem, "data-highlighted:bg-(--upfront-surface-sunken)");

// Base UI catches Tab with hidden, focusable spans, which fail axe's aria-hidden-focus rule in any
// app that scans an open menu. They are taken out, and `leaveOnTab` does their work.
export const noFocusGuards = cx("[&>[data-base-ui-focus-guard]]:hidden");

export function OpenMenu(props: OpenMenuProps): ReactElement {
  const { row, isDisabled, tools, trigger, onClose } = props;
  const { t, edit, reveal, remove } = tools;
  const popup = useRef<HTMLDivElement>(null);
  const startAt = useRef(props.startAt);

  const close = () => {
    if (popup.current?.matches(":focus-within")) trigger.focus({ preventScroll: true });
    onClose();
  };

  const dismiss = (_: boolean, { event, cancel }: Menu.Root.ChangeEventDetails) => {
    // A press on the trigger is not an outside press: its own click closes the menu.
    // Seen from the document, `event.target` is the host of any shadow root that the trigger is in.
    const pressed = event.composedPath()[0] ?? event.target;
    const target =
      "relatedTarget" in event && event.type === "focusout" ? event.relatedTarget : pressed;
    if (event.type !== "keydown" && trigger.contains(target as Node | null)) cancel();
    else close();
  };

  // Focus goes back first, so that it is on the row if the action removes the row.
  const choose = (action: (row: CheckedItem, opener: HTMLElement) => void) => {
    close();
    action(row, trigger);
  };

  const enter = ({ currentTarget }: FocusEvent) => {
    const end = startAt.current;
    startAt.current = undefined;
    if (end) currentTarget.querySelector<HTMLElement>(`[role=menuitem]:${end}-child`)?.focus();
  };

  // Tab then moves on from the trigger, as if the menu had never opened.
  const leaveOnTab = (event: KeyboardEvent) => {
    if (event.key !== "Tab") return;
    if (event.shiftKey) event.preventDefault();
    close();
  };

  return (
    <Menu.Root open modal={false} onOpenChange={dismiss}>
      <Menu.Portal {...tools.layer}>
        <Menu.Positioner
          anchor={trigger}
          positionMethod="fixed"
          align="end"
          sideOffset={4}
          className={noFocusGuards}
        >
          <Menu.Popup
            ref={popup}
            data-slot="menu"
            aria-label={props.label}
            finalFocus={false}
            onFocus={enter}
            onKeyDown={leaveOnTab}
            className="w-56 max-w-[90vw] rounded-(--upfront-radius-control) border border-(--upfront-border-strong) bg-(--upfront-surface) p-1 outline-none"
          >
            {edit && (
              <Menu.Item disabled={isDisabled} onClick={() => choose(edit)} className={restingItem}>
                <Icon path={pencilIcon} />
                <span>{t("edit")}</span>
              </Menu.Item>
            )}
            {reveal && (
              <Menu.Item
                disabled={isDisabled}
                onClick={() => choose(reveal)}
                className={restingItem}
              >
                <Icon path={revealIcon} />
                <span>{t("reveal")}</span>
              </Menu.Item>
            )}
            {remove && (
              <DeleteItem isDisabled={isDisabled} tools={tools} onDelete={() => choose(remove)} />
            )}
          </Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  );
}

interface DeleteItemProps extends Pick<OpenMenuProps, "isDisabled" | "tools"> {
  onDelete: () => void;
}

/** Mounted only while its menu is open, so closing the menu cancels the first press. */
function DeleteItem({ isDisabled, tools, onDelete }: DeleteItemProps): ReactElement {
  const { t, armedFor, onArmedChange } = tools;
  const [isArmed, setIsArmed] = useState(false);

  useEffect(() => {
    if (!isArmed) return;
    onArmedChange(true);
    const timer = armedFor < Infinity ? setTimeout(() => setIsArmed(false), armedFor) : undefined;
    return () => {
      clearTimeout(timer);
      onArmedChange(false);
    };
  }, [isArmed, armedFor, onArmedChange]);

  return (
    <Menu.Item
      data-slot="delete"
      disabled={isDisabled}
      closeOnClick={isArmed}
      // A double or triple click, or a key that is held down, is one decision and not two.
      onClick={(event) => {
        if (!isArmed) setIsArmed(true);
        else if (event.detail > 1) event.preventBaseUIHandler();
        else onDelete();
      }}
      onKeyDown={(event) => {
        if (event.repeat && ["Enter", " "].includes(event.key)) event.preventBaseUIHandler();
      }}
      className={
        isArmed
          ? cx(menuItem, mediumText, toneFill.never)
          : cx(restingItem, "text-(--upfront-never)")
      }
    >
      <Icon path={isArmed ? warningIcon : deleteIcon} />
      <span>{t(isArmed ? "deleteArmed" : "delete")}</span>
    </Menu.Item>
  );
}
