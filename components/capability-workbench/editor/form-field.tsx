import { useId, type ChangeEvent, type ReactElement } from "react";
import { cx, mediumText, mutedText } from "../../shared/classes";
import { fieldBox } from "../../shared/field-box";
import { CodeBlock } from "../../shared/facts";
import { revealHidden } from "../../shared/reveal-hidden";
import { Problem, Select } from "../controls";
import type { Words } from "../read-props";
import type { FieldError, Field } from "./fields";

interface FormFieldProps {
  field: Field;
  value: string;
  error?: FieldError;
  isReadOnly: boolean;
  onChange: (text: string) => void;
  t: Words;
}

export function FormField(props: FormFieldProps): ReactElement {
  const { field, value, error, isReadOnly, onChange, t } = props;
  const { hint, choices, isCode } = field;
  const id = useId();
  // The field must keep the exact text, so its hidden characters are written out below it.
  const disguisedLines = value.split("\n").filter((line) => revealHidden(line) !== line);
  const isDisguised = disguisedLines.length > 0;

  const control = {
    id,
    value,
    name: field.key,
    required: field.isRequired,
    "aria-invalid": error && true,
    "aria-describedby":
      [hint && `${id}-hint`, isDisguised && `${id}-hidden`, error && `${id}-error`]
        .filter(Boolean)
        .join(" ") || undefined,
    onChange: (event: ChangeEvent<{ value: string }>) => isReadOnly || onChange(event.target.value),
  };
  const typing = {
    readOnly: isReadOnly,
    autoComplete: "off",
    dir: isCode ? "ltr" : value ? "auto" : undefined,
    ...(isCode && { spellCheck: false, autoCapitalize: "none", autoCorrect: "off" }),
    className: cx(
      fieldBox,
      "px-3",
      isCode && "font-(family-name:--upfront-font-mono) text-(length:--upfront-size-small)",
    ),
  };

  return (
    <div data-slot="field">
      <label htmlFor={id} className={cx(mediumText, "block")}>
        {field.isRequired ? t(field.label) : t("optionalField", { label: t(field.label) })}
      </label>
      {hint && (
        <p id={`${id}-hint`} data-slot="field-hint" className={mutedText}>
          {t(hint)}
        </p>
      )}
      <div className="mt-1.5">
        {choices ? (
          <Select {...control}>
            {choices.map(([choice, label]) => (
              <option key={choice} value={choice}>
                {t(label)}
              </option>
            ))}
            {!choices.some(([choice]) => choice === value) && (
              <option value={value}>{revealHidden(value)}</option>
            )}
          </Select>
        ) : field.lines ? (
          <textarea {...control} {...typing} rows={field.lines} />
        ) : (
          <input
            {...control}
            {...typing}
            inputMode={field.key === "maxTurns" ? "numeric" : undefined}
          />
        )}
      </div>
      {isDisguised && (
        <div className="grid grid-cols-1 gap-1.5">
          <Problem id={`${id}-hidden`} slot="field-warning">
            {t("hiddenCharacters")}
          </Problem>
          <CodeBlock slot="field-revealed">{disguisedLines.join("\n")}</CodeBlock>
        </div>
      )}
      {error && (
        <Problem id={`${id}-error`} slot="field-fault">
          {t(error.label, error.values)}
        </Problem>
      )}
    </div>
  );
}
