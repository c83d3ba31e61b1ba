import { useEffect, useRef, useState, useSyncExternalStore, type ReactElement } from "react";
import { Button } from "../../../components/shared/button.tsx";
import { cx, focusRing, mutedText } from "../../../components/shared/classes.ts";
import { clockIcon } from "../../../components/shared/icon.tsx";
import { Notice } from "../../../components/shared/notice.tsx";
import { useNoStrayClick } from "../../../components/shared/use-no-stray-click.ts";
import { DisabledUntilLive } from "../disabled-until-live.tsx";
import { AppWindow } from "./app-window.tsx";
import type { AgentSource } from "./scenario.ts";
import { freshProgress, HelpDesk } from "./help-desk.ts";
import { loadProgress, saveProgress } from "./saved-progress.ts";
import { StepList } from "./step-list.tsx";
import { STEPS } from "./steps.tsx";
import { useStep } from "./use-step.ts";

interface WalkthroughProps {
  source: AgentSource;
  /** When the site was built, so that the server and the browser render the same statement. */
  builtAt: string;
}

export function Walkthrough({ source, builtAt }: WalkthroughProps): ReactElement {
  const [desk, setDesk] = useState(() => new HelpDesk(source, freshProgress(builtAt)));
  const state = useSyncExternalStore(desk.subscribe, desk.getState, desk.getState);
  const [place, goTo] = useStep();
  const { index } = place;
  const { title, text, isDone, Screen } = STEPS[index] ?? STEPS[0];

  // The server can't know this tab's progress, so it is restored after the first render.
  const [isReady, setIsReady] = useState(false);
  useEffect(() => {
    const progress = loadProgress();
    // eslint-disable-next-line react-hooks/set-state-in-effect -- storage is read once, after hydration
    if (progress) setDesk(new HelpDesk(source, progress));
    setIsReady(true);
  }, [source]);
  useEffect(() => {
    if (isReady) saveProgress(state);
  }, [isReady, state]);

  const [root, setRoot] = useState<HTMLDivElement | null>(null);
  useNoStrayClick(root);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!place.isMove || !root) return;
    heading.current?.focus({ preventScroll: true });
    if (root.getBoundingClientRect().top < 0) root.scrollIntoView();
  }, [place, root]);

  function startAgain(): void {
    setDesk(new HelpDesk(source, freshProgress(builtAt)));
    goTo(0);
  }

  return (
    <DisabledUntilLive>
      <div
        ref={setRoot}
        data-upfront=""
        data-slot="walkthrough"
        data-ready={isReady ? "" : undefined}
        className="text-text grid grid-cols-1 items-start gap-x-10 gap-y-5 text-sm lg:grid-cols-[19rem_minmax(0,1fr)]"
      >
        <div className="flex flex-col gap-4 lg:sticky lg:top-20 lg:flex-col-reverse">
          <StepList state={state} current={index} onSelect={goTo} />
          <div className="lg:min-h-46">
            <p className={mutedText}>{`Step ${index + 1} of ${STEPS.length}`}</p>
            <h2
              ref={heading}
              tabIndex={-1}
              className={cx(
                "rounded-tag mt-1 w-fit text-xl font-semibold tracking-tight",
                focusRing,
              )}
            >
              {title}
            </h2>
            <p className="text-text-muted mt-2 text-[0.9375rem]/6">{text}</p>
          </div>
        </div>

        <div>
          <AppWindow desk={desk} state={state}>
            {index === 0 || state.isEnabled ? (
              <Screen key={index} desk={desk} state={state} />
            ) : (
              <Notice
                tone="ask"
                icon={clockIcon}
                title="The agent is not enabled"
                action={<Button onClick={() => goTo(0)}>Go to the statement</Button>}
              >
                The agent does nothing until you have read its statement and enabled it.
              </Notice>
            )}
          </AppWindow>
          <div className="mt-4 flex justify-end gap-2">
            {index > 0 && <Button onClick={() => goTo(index - 1)}>Back</Button>}
            {index < STEPS.length - 1 ? (
              <Button
                variant={isDone(state) ? "primary" : "secondary"}
                onClick={() => goTo(index + 1)}
              >
                Next step
              </Button>
            ) : (
              // The key makes this a new element, so a double click on Next step does not press it.
              <Button key="again" onClick={startAgain}>
                Start again
              </Button>
            )}
          </div>
        </div>
      </div>
    </DisabledUntilLive>
  );
}
