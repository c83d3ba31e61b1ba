import type { ReactElement } from "react";
import type { ActionSummary } from "./action";
import type { CallLabels } from "./action-props";
import { mutedText } from "./classes";
import { Code, Fact } from "./facts";
import { asText, type Translate } from "./messages";
import { textsOf } from "./read-action";
import { revealHidden } from "./reveal-hidden";

interface CallFactsProps {
  call: ActionSummary;
  t: Translate<CallLabels>;
}

/** The tool and every field of its input, none of them cut short. */
export function CallFacts({ call, t }: CallFactsProps): ReactElement {
  const tool = asText(call.capability);
  const { input } = call;
  const hasFields = typeof input === "object" && input !== null && !Array.isArray(input);
  const fields: [string, unknown][] = hasFields ? Object.entries(input) : [[t("input"), input]];

  return (
    <>
      <Fact slot="tool-id" name={t("tool")}>
        {tool && <Code>{tool}</Code>}
      </Fact>
      {fields.map(([name, value]) => (
        <Fact key={name} slot="input" name={revealHidden(name)}>
          {value !== undefined && (
            <bdi translate="no" className="whitespace-pre-wrap">
              {revealHidden(spell(value))}
            </bdi>
          )}
        </Fact>
      ))}
      {textsOf(call.withheld).map((path, index) => (
        <Fact key={index} slot="withheld" name={path}>
          <span className={mutedText}>{t("withheld")}</span>
        </Fact>
      ))}
    </>
  );
}

/** Text as it is, and anything else as JSON. */
export function spell(value: unknown): string {
  if (typeof value === "string" && value.trim()) return value;
  try {
    return JSON.stringify(value, null, 2) ?? String(value);
  } catch {
    return String(value);
  }
}
