import type { ReactElement } from "react";
import type { Limit, Rule, Tier, Tool } from "upfront-ui/policy";
import { CheckboxField, SelectField, TextField, TIER_NAMES } from "../fields.tsx";
import { hint } from "../styles.tsx";
import { formOf, inputsOf, limitOf, TESTS, testsFor } from "./limit-form.ts";
import type { ConditionForm, LimitForm } from "./limit-form.ts";
import { useTyped } from "./use-typed.ts";

interface LimitFieldsProps {
  tool: Tool;
  tier: Tier;
  rule: Rule | undefined;
  onChange: (limits: Limit[], otherwise?: Tier) => void;
}

export function LimitFields(props: LimitFieldsProps): ReactElement {
  const saved = formOf(props.rule);
  if (saved) return <Fields {...props} saved={saved} />;
  return <p className={hint}>This form can&apos;t show the whole limit. Edit it under Files.</p>;
}

function Fields(props: LimitFieldsProps & { saved: LimitForm }): ReactElement | null {
  const { tool, tier, onChange, saved } = props;
  const limitsOf = ({ conditions }: LimitForm) => conditions.map((it) => limitOf(it, tool));
  const isLimit = (result: Limit | string) => typeof result !== "string";
  // Without `otherwise`, a call past a new limit would get whatever tier the other rules give it.
  const pastLimit: Tier = tier === "auto" ? "ask" : "never";
  // The tier may have changed since `otherwise` was picked.
  const otherwiseOf = ({ otherwise }: LimitForm) =>
    otherwise === tier && otherwise !== saved.otherwise ? pastLimit : otherwise;

  const {
    value: form,
    type,
    handlers,
  } = useTyped(
    saved,
    (typed) => onChange(limitsOf(typed).filter(isLimit), otherwiseOf(typed) || undefined),
    (typed) => limitsOf(typed).every(isLimit),
  );
  const { conditions } = form;
  const inputs = inputsOf(tool.inputSchema);
  if (tier === "never" && saved.conditions.length === 0) return null;
  if (inputs.length + conditions.length === 0)
    return <p className={hint}>This tool has no input to put a limit on.</p>;

  const chooseInput = (index: number, input: string) => {
    const condition = {
      input,
      test: testsFor(tool, input)[0],
      value: "",
      unit: "",
      isOptional: false,
    };
    type({
      conditions: conditions.toSpliced(index, 1, ...(input ? [condition] : [])),
      otherwise: form.otherwise || (conditions.length === 0 ? pastLimit : ""),
    });
  };
  const otherwise = otherwiseOf(form);
  const outcomes = [
    pastLimit,
    "never",
    otherwise,
    saved.conditions.length > 0 ? saved.otherwise : otherwise,
  ] as const;

  return (
    <div {...handlers} className="grid grid-cols-1 gap-3">
      {[...conditions, undefined].map((condition, index) => (
        <div
          key={index}
          role="group"
          aria-label={`Condition ${index + 1}`}
          className="grid grid-cols-2 items-start gap-2 @md:grid-cols-[1fr_1fr_1.6fr]"
        >
          <SelectField
            label={index === 0 ? "Limit" : "And"}
            value={condition?.input ?? ""}
            options={Object.fromEntries([
              ["", index === 0 ? "No limit" : "Nothing else"],
              ...[...inputs, ...(condition ? [condition.input] : [])].map((it) => [it, it]),
            ])}
            onChange={(input) => chooseInput(index, input)}
          />
          {condition ? (
            <ConditionFields
              tool={tool}
              condition={condition}
              onChange={(changes) =>
                type({ ...form, conditions: conditions.with(index, { ...condition, ...changes }) })
              }
            />
          ) : (
            index > 0 && (
              <SelectField
                label="Otherwise"
                value={otherwise}
                options={
                  Object.fromEntries(
                    outcomes.map((it) => [it, it ? TIER_NAMES[it] : "Not set"]),
                  ) as Record<LimitForm["otherwise"], string>
                }
                onChange={(next) => type({ ...form, otherwise: next })}
              />
            )
          )}
        </div>
      ))}
    </div>
  );
}

interface ConditionFieldsProps {
  tool: Tool;
  condition: ConditionForm;
  onChange: (changes: Partial<ConditionForm>) => void;
}

function ConditionFields({ tool, condition, onChange }: ConditionFieldsProps): ReactElement {
  const { input, test, value, unit, isOptional } = condition;
  const limit = limitOf(condition, tool);
  const tests = [...testsFor(tool, input), test];
  const hasUnit = test === "max" || test === "maxItems";
  const required = tool.inputSchema?.required;
  const isRequired = Array.isArray(required) && required.includes(input);

  return (
    <>
      <SelectField
        label="Test"
        value={test}
        options={Object.fromEntries(tests.map((it) => [it, TESTS[it]])) as typeof TESTS}
        onChange={(next) => onChange({ test: next })}
      />
      <div className="col-span-full flex items-start gap-2 @md:col-span-1">
        <TextField
          label="Value"
          value={value}
          placeholder={test === "matches" ? "*@example.com" : undefined}
          error={typeof limit === "string" ? limit : undefined}
          onChange={(next) => onChange({ value: next })}
          className="min-w-0 grow basis-0"
        />
        {hasUnit && (
          <TextField
            label="Unit"
            value={unit}
            onChange={(next) => onChange({ unit: next })}
            className="w-20 shrink-0"
          />
        )}
      </div>
      {(isOptional || !isRequired) && (
        <CheckboxField
          label={`A call may leave out ${input}`}
          value={isOptional}
          onChange={(next) => onChange({ isOptional: next })}
          className="col-span-full -mt-1 text-[0.8125rem]/5"
        />
      )}
    </>
  );
}
