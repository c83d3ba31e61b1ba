import type { ReactElement, ReactNode } from "react";
import { checkIcon, Icon, warningIcon } from "../../../components/shared/icon";
import { DisabledUntilLive } from "../disabled-until-live.tsx";

interface TrialProps {
  title: string;
  fields: ReactNode;
  /** Each fills the fields with something worth trying. */
  suggestions: Record<string, () => void>;
  /** What is wrong with the reader's words, if the checks find anything. */
  problem: string | undefined;
  /** Shown otherwise. It is not green, because the checks can't prove that the words are good. */
  noProblem: string;
  /** The real component, given what the reader typed. */
  children: ReactNode;
}

/** Lets a reader put their own words to a component, and see what it does with them. */
export function Trial(props: TrialProps): ReactElement {
  const { title, fields, suggestions, problem, noProblem, children } = props;

  return (
    <DisabledUntilLive>
      <div
        role="group"
        aria-label={title}
        data-pagefind-ignore
        className="border-border bg-surface-sunken rounded-panel overflow-clip border"
      >
        <div className="border-border bg-surface grid grid-cols-1 gap-3 border-b p-4">
          <div className="flex flex-wrap items-center gap-1.5">
            <p className="me-auto pe-4 font-semibold">{title}</p>
            {Object.entries(suggestions).map(([name, fill]) => (
              <button key={name} type="button" className="site-control" onClick={fill}>
                {name}
              </button>
            ))}
          </div>
          <div className="flex flex-wrap gap-3">{fields}</div>
          <p
            role="status"
            className={`flex gap-1.5 text-sm/5 font-medium ${problem ? "text-ask" : "text-text-muted"}`}
          >
            <Icon path={problem ? warningIcon : checkIcon} className="mt-0.5 size-4" />
            {problem ?? noProblem}
          </p>
        </div>
        <div className="p-3 md:p-5">{children}</div>
      </div>
    </DisabledUntilLive>
  );
}
