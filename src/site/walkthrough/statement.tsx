import { lazy, Suspense, useEffect, useRef, useState, type ReactElement } from "react";
import { CapabilityStatement } from "upfront-ui";
import { buildStatement, isStale } from "upfront-ui/policy";
import { callerFor, type DeskProps } from "./help-desk.ts";

// The workbench is large, so it is loaded only when someone presses Change.
const ToolSettings = lazy(() => import("./tool-settings.tsx"));

const tierLabels = {
  auto: { title: "Does on its own", note: "Leaves a receipt" },
  ask: { title: "Asks you first", note: "Waits for your approval" },
  never: { title: "Never does", note: "The guard stops it" },
};

export function Statement({ desk, state }: DeskProps): ReactElement {
  const [presses, setPresses] = useState(0);
  const { at, changedBy } = state.stated;
  const caller = callerFor(state.person);
  const statement = buildStatement(state.statedAgent, { ...caller, now: at, changedBy });
  const status = isStale(statement, state.agent, caller) ? "stale" : "ready";

  // The workbench is above the statement, and can push the statement's notice off the screen.
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (presses === 0) return;
    root.current
      ?.querySelector("[data-slot=capability-statement] [data-slot=notice]")
      ?.scrollIntoView({ block: "nearest" });
  }, [presses, state.agent]);

  return (
    <div ref={root} className="contents **:data-[slot=notice]:scroll-mb-4">
      <Suspense>{presses > 0 && <ToolSettings key={presses} desk={desk} />}</Suspense>
      <CapabilityStatement
        capabilities={statement.capabilities}
        source={statement.source}
        tierLabels={tierLabels}
        status={status}
        headingLevel={3}
        onEnable={state.isEnabled ? undefined : () => desk.set({ isEnabled: true })}
        onEditPermissions={() => setPresses(presses + 1)}
        onRefresh={() => desk.refreshStatement()}
      />
    </div>
  );
}
