import { useId, type ReactElement, type ReactNode } from "react";
import type { Tier } from "upfront-ui";
import { Icon, warningIcon } from "../../../components/shared/icon";

export const labelStyle = "mb-1 block text-xs font-medium text-text-muted";
export const controlStyle =
  "min-h-9 w-full rounded-control border border-border-strong bg-surface px-2.5 text-sm text-text";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  className?: string;
}

/** A warning under a field. The element is always there, so that a new text is announced. */
export function FieldNote({ id, text }: { id?: string; text?: string }): ReactElement {
  return (
    <div id={id} aria-live="polite">
      {text && (
        <p className="text-ask mt-1.5 flex gap-1.5 text-[0.8125rem]/5">
          <Icon path={warningIcon} className="mt-0.5 size-4" />
          <span className="min-w-0">{text}</span>
        </p>
      )}
    </div>
  );
}

interface TextFieldProps extends FieldProps<string> {
  placeholder?: string;
  /** Advice, which the person may ignore. */
  note?: string;
  /** Why the value can't be saved. Until it is fixed, the row can't be accepted or exported. */
  error?: string;
}

export function TextField({
  label,
  value,
  onChange,
  className,
  placeholder,
  note,
  error,
}: TextFieldProps): ReactElement {
  const id = useId();
  return (
    <div className={className}>
      <label htmlFor={id} className={labelStyle}>
        {label}
      </label>
      <input
        id={id}
        dir="auto"
        value={value}
        placeholder={placeholder}
        autoComplete="off"
        aria-invalid={error ? true : undefined}
        data-unfinished={error}
        aria-describedby={`${id}-note`}
        onChange={(event) => onChange(event.target.value)}
        className={`${controlStyle} placeholder:text-text-muted aria-invalid:border-ask`}
      />
      <FieldNote id={`${id}-note`} text={error ?? note} />
    </div>
  );
}

export function SelectField<Value extends string>({
  label,
  value,
  onChange,
  className,
  options,
}: FieldProps<Value> & { options: Record<Value, string> }): ReactElement {
  const id = useId();
  return (
    <div className={className}>
      <label htmlFor={id} className={labelStyle}>
        {label}
      </label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(event.target.value as Value)}
        className={controlStyle}
      >
        {Object.entries<string>(options).map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

export function CheckboxField({
  label,
  value,
  onChange,
  className = "",
}: Omit<FieldProps<boolean>, "label"> & { label: ReactNode }): ReactElement {
  return (
    <label className={`flex min-h-6 items-center gap-2 ${className}`}>
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.target.checked)}
        className="accent-action size-4 shrink-0"
      />
      {label}
    </label>
  );
}

export const TIER_NAMES: Record<Tier, string> = { auto: "Auto", ask: "Ask", never: "Never" };
