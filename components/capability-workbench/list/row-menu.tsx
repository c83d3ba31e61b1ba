import { useState, type ReactElement } from "react";
import { cx } from "../../shared/classes";
import { Icon } from "../../shared/icon";
import { iconButton } from "../controls";
import { moreIcon } from "../icons";
import { noFocusGuards, OpenMenu, type RowMenuProps, type Opening } from "./open-menu";

/**
 * A plain button that mounts its menu only when opened. A closed Base UI menu in every row would
 * double the work of each key that is typed in the search field.
 */
export function RowMenu(props: RowMenuProps): ReactElement {
  const [opening, setOpening] = useState<Opening>();

  const open = (trigger: HTMLElement, startAt?: Opening["startAt"]) => {
    // Safari does not focus a button that is clicked.
    trigger.focus();
    setOpening({ trigger, startAt });
  };

  return (
    <div className={noFocusGuards}>
      <button
        type="button"
        data-slot="row-menu"
        aria-label={props.label}
        aria-haspopup="menu"
        aria-expanded={!!opening}
        onClick={({ currentTarget, detail }) =>
          opening ? setOpening(undefined) : open(currentTarget, detail === 0 ? "first" : undefined)
        }
        onKeyDown={(event) => {
          if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
          event.preventDefault();
          open(event.currentTarget, event.key === "ArrowUp" ? "last" : "first");
        }}
        className={cx(iconButton, "-me-1.5")}
      >
        <Icon path={moreIcon} />
      </button>
      {opening && <OpenMenu {...props} {...opening} onClose={() => setOpening(undefined)} />}
    </div>
  );
}
