import type { ReactElement } from "react";
import { project, type Control, type ProjectedCapability } from "upfront-ui/policy";
import { Button } from "../../../components/shared/button.tsx";
import { codeText, cx, mediumText, mutedText } from "../../../components/shared/classes.ts";
import { tierIcons } from "../../../components/shared/icon.tsx";
import { Space } from "../../../components/shared/space.tsx";
import { Tag } from "../../../components/shared/tag.tsx";
import { GOALS } from "./scenario.ts";
import { Exchanges } from "./exchange-view.tsx";
import { callerFor, type DeskProps } from "./help-desk.ts";
import { callOf } from "./script.ts";

const LEVELS = [
  { visibility: "usable", title: "Usable", meaning: "The agent can use these tools for you." },
  {
    visibility: "inspectable",
    title: "Inspectable",
    meaning: "You can see these tools and their inputs, but not use them.",
  },
  { visibility: "listed", title: "Listed", meaning: "You can see only the names of these tools." },
];

const CONTROLS: Record<Control, { tone: "auto" | "ask"; text: string }> = {
  run: { tone: "auto", text: "Runs on its own" },
  preview: { tone: "auto", text: "Shows a preview" },
  confirm: { tone: "ask", text: "Asks first" },
  "step-up": { tone: "ask", text: "Asks, and checks your identity" },
};

/** The tools on offer for a goal. It shows what `project` returns, and contains no rules of its own. */
export function GoalTools({ desk, state, scene }: DeskProps & { scene: string }): ReactElement {
  const { agent, goal, person, exchanges } = state;
  const tools = goal ? project(agent, { ...callerFor(person), goal }) : [];
  const isBusy = exchanges.some((exchange) => exchange.scene === scene && !exchange.isOver);

  return (
    <>
      <fieldset className="min-w-0">
        <legend className="mb-2 font-semibold">What do you want to do?</legend>
        <div className="grid gap-2 @xl:grid-cols-3">
          {GOALS.map(({ id, name }) => (
            <label
              key={id}
              className="rounded-control border-border bg-surface hover:border-border-strong has-checked:border-text flex cursor-pointer items-center gap-3 border px-4 py-3 font-medium"
            >
              <input
                type="radio"
                name="goal"
                checked={goal === id}
                onChange={() => desk.set({ goal: id })}
                className="accent-action outline-focus size-4 outline-offset-2 focus-visible:outline-2"
              />
              {name}
            </label>
          ))}
        </div>
      </fieldset>
      <p role="status" className={mutedText}>
        {goal
          ? `${person.name} sees ${tools.length} ${tools.length === 1 ? "tool" : "tools"} for this goal.`
          : "Pick a goal to see its tools."}
      </p>
      {LEVELS.map(({ visibility, title, meaning }) => {
        const members = tools.filter((each) => each.visibility === visibility);
        if (members.length === 0) return null;
        return (
          <div key={visibility}>
            <div className="mb-2 flex flex-wrap items-baseline gap-x-2">
              <h3 className="font-semibold">{title}</h3>
              <p className={mutedText}>{meaning}</p>
            </div>
            <ul role="list" aria-label={title} className="grid gap-2 @2xl:grid-cols-2">
              {members.map((capability) => (
                <Card
                  key={capability.name}
                  capability={capability}
                  isBusy={isBusy}
                  onTry={() => void desk.play(scene, callOf(capability.name))}
                />
              ))}
            </ul>
          </div>
        );
      })}
      <Exchanges desk={desk} state={state} scene={scene} />
    </>
  );
}

interface CardProps {
  capability: ProjectedCapability;
  isBusy: boolean;
  onTry: () => void;
}

function Card({ capability, isBusy, onTry }: CardProps): ReactElement {
  const frame = "rounded-control border px-4 py-3";
  if (capability.visibility !== "usable") {
    const schema = capability.visibility === "inspectable" ? capability.inputSchema : undefined;
    const inputs = Object.entries((schema?.properties ?? {}) as Record<string, { type: string }>);
    return (
      <li className={cx(frame, "border-border-strong border-dashed")}>
        <p className={mediumText}>{capability.text}</p>
        {inputs.length > 0 && (
          <p className={codeText}>
            {inputs.map(([name, { type }]) => `${name}: ${type}`).join(", ")}
          </p>
        )}
      </li>
    );
  }

  const { control, uses } = capability;
  // `control` is the strictest that any call needs, so it may not apply to the tool's auto calls.
  const controlAt = (tier: "auto" | "ask") =>
    CONTROLS[CONTROLS[control].tone === tier ? control : "run"];
  return (
    <li className={cx(frame, "border-border bg-surface flex items-center justify-between gap-3")}>
      <div className="min-w-0">
        <p className={mediumText}>{capability.text}</p>
        {uses.map(({ tier, limit }) => (
          <p
            key={`${tier} ${limit}`}
            className={cx("mt-1 flex flex-wrap gap-x-2 gap-y-1", mutedText)}
          >
            <Tag tone={tier} icon={tierIcons[tier]} slot="control">
              {controlAt(tier).text}
            </Tag>
            <Space />
            <span>{limit}</span>
          </p>
        ))}
      </div>
      <Button
        aria-label={`Try: ${capability.text}`}
        isDisabled={isBusy}
        onClick={onTry}
        className="shrink-0"
      >
        Try
      </Button>
    </li>
  );
}
