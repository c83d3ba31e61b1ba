import type { ReactElement } from "react";
import type { Limit, Rule, Tier, Tool } from "upfront-ui/policy";
import { toList } from "../../../policy/core/collections.ts";
import { SelectField, TextField, TIER_NAMES } from "../fields.tsx";
import { formOf, inputsOf, limitOf, TESTS, testsFor, type LimitForm } from "./limit-form.ts";
import { useTyped } from "./use-typed.ts";

interface LimitFieldsProps {
  tool: Tool;
  tier: Tier;
  rule: Rule | undefined;
  onChange: (limit?: Limit, otherwise?: Tier) => void;
}

const remark = "text-text-muted col-span-full text-[0.8125rem]/5";

export function LimitFields(props: LimitFieldsProps): ReactElement | null {
  const saved = formOf(props.rule);
  if (!saved)
    return (
      <p className={remark}>
        Its limit has more to it than this form can hold. Edit it under Files.
      </p>
    );
  if (saved.input) return <Fields {...props} saved={saved} />;
  if (props.tier === "never") return null;
  if (inputsOf(props.tool.inputSchema).length > 0) return <Fields {...props} saved={saved} />;
  return <p className={remark}>It lists no input to put a limit on.</p>;
}

function Fields({
  tool,
  tier,
  rule,
  onChange,
  saved,
}: LimitFieldsProps & { saved: LimitForm }): ReactElement {
  const [earlier] = toList(rule?.limit);
  const {
    value: form,
    type,
    handlers,
  } = useTyped(saved, (typed) => {
    if (!typed.input) return earlier && onChange();
    const limit = limitOf(typed, tool, earlier);
    if (typeof limit !== "string") onChange(limit, typed.otherwise || undefined);
  });
  const { input, test } = form;
  const limit = input ? limitOf(form, tool, earlier) : undefined;
  const problem = typeof limit === "string" ? limit : undefined;

  const inputs = [...inputsOf(tool.inputSchema), saved.input].filter(Boolean);
  const tests = [...testsFor(tool, input), test];
  // Without `otherwise`, a call past the limit would fall to whatever else allows it.
  const beyond: Tier = tier === "auto" ? "ask" : "never";
  const outcomes: Record<string, string> = { ask: TIER_NAMES.ask, never: TIER_NAMES.never };
  if (tier !== "auto") delete outcomes.ask;
  outcomes[form.otherwise] = form.otherwise ? TIER_NAMES[form.otherwise] : "As other rules say";

  return (
    <div {...handlers} className="contents">
      <SelectField
        label="Limit"
        value={input}
        options={Object.fromEntries([["", "No limit"], ...inputs.map((it) => [it, it])])}
        onChange={(next) =>
          type({
            input: next,
            test: testsFor(tool, next)[0],
            value: "",
            unit: "",
            otherwise: form.otherwise || beyond,
          })
        }
        className="@md:col-span-2"
      />
      {input && (
        <div data-unfinished={problem} className="col-span-full flex flex-wrap items-start gap-2">
          <SelectField
            label="Must be"
            value={test}
            options={Object.fromEntries(tests.map((it) => [it, TESTS[it]])) as typeof TESTS}
            onChange={(next) => type({ ...form, test: next })}
            className="grow basis-36"
          />
          <TextField
            label={test === "matches" ? "Value (* is anything)" : "Value"}
            value={form.value}
            note={problem}
            onChange={(value) => type({ ...form, value })}
            className="grow-2 basis-28"
          />
          {(test === "max" || test === "maxItems") && (
            <TextField
              label={test === "max" ? "Unit, or USD" : "Unit"}
              value={form.unit}
              onChange={(unit) => type({ ...form, unit })}
              className="grow basis-20"
            />
          )}
          <SelectField
            label="Otherwise"
            value={form.otherwise}
            options={outcomes}
            onChange={(otherwise) =>
              type({ ...form, otherwise: otherwise as LimitForm["otherwise"] })
            }
            className="grow basis-20"
          />
        </div>
      )}
    </div>
  );
}
