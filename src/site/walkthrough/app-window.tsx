import { useId, type ReactElement, type ReactNode } from "react";
import { cx, focusRing, mutedText } from "../../../components/shared/classes.ts";
import { checkIcon, clockIcon } from "../../../components/shared/icon.tsx";
import { Tag } from "../../../components/shared/tag.tsx";
import { PEOPLE } from "./scenario.ts";
import type { DeskProps } from "./help-desk.ts";
import { StepUpDialog } from "./step-up-dialog.tsx";

/** The fictional product that the agent works in. */
export function AppWindow({
  desk,
  state,
  children,
}: DeskProps & { children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section
      aria-label="Help desk"
      className="border-border bg-surface-sunken sm:rounded-panel @container -mx-4 border-y sm:mx-0 sm:border"
    >
      <div className="border-border bg-surface flex flex-wrap items-center justify-between gap-x-4 gap-y-2 border-b px-4 py-3 sm:rounded-t-[inherit] @lg:px-6">
        <div className="flex items-center gap-3">
          <p className="font-semibold">Help desk</p>
          <p role="status" className="flex">
            <Tag
              tone={state.isEnabled ? "done" : "neutral"}
              icon={state.isEnabled ? checkIcon : clockIcon}
              slot="agent-state"
            >
              {state.isEnabled ? "Agent enabled" : "Agent not enabled"}
            </Tag>
          </p>
        </div>
        <div className="flex flex-wrap items-center gap-x-2">
          <label htmlFor={id} className={mutedText}>
            Signed in as
          </label>
          <select
            id={id}
            value={state.person.id}
            onChange={({ target }) => desk.signIn(PEOPLE[target.selectedIndex] ?? state.person)}
            className={cx(
              "rounded-control border-border-strong bg-surface h-9 cursor-pointer border px-2 font-medium",
              focusRing,
            )}
          >
            {PEOPLE.map((person) => (
              <option key={person.id} value={person.id}>
                {`${person.name}, ${person.role}`}
              </option>
            ))}
          </select>
        </div>
      </div>
      <div className="grid grid-cols-1 content-start gap-5 p-4 @lg:min-h-128 @lg:p-6">
        {children}
      </div>
      {state.answerStepUp && <StepUpDialog onAnswer={state.answerStepUp} />}
    </section>
  );
}
