import type { WorkbenchDocument, WorkbenchKind } from "../types";
import { fieldsOf, type FieldError, type Values } from "./fields";

export type FieldErrors = Partial<Record<string, FieldError>>;

export function valuesOf(kind: WorkbenchKind, document: object): Values {
  const source: Record<string, unknown> = { ...document };
  return Object.fromEntries(fieldsOf(kind).map(({ key, show }) => [key, show(source[key])]));
}

/**
 * Applies the typed text to the original. A field that was not touched keeps its exact value, and
 * so does a key that has no field, so that an edit loses nothing that the form cannot express.
 */
export function readForm(
  kind: WorkbenchKind,
  values: Values,
  original: object,
  takenNames: readonly string[],
): { document: WorkbenchDocument; errors: FieldErrors } {
  const before = valuesOf(kind, original);
  const document: Record<string, unknown> = { ...original };
  const errors: FieldErrors = {};

  for (const { key, read, isRequired, appliesTo } of fieldsOf(kind)) {
    const typed = values[key] ?? "";
    // An address that suited one kind of connection may not suit another.
    const isUntouched = typed === before[key] && (!appliesTo || values.type === before.type);

    if (appliesTo?.(values) === false) {
      if (values.type !== before.type) document[key] = undefined;
    } else if (!typed.trim()) {
      if (isRequired) errors[key] = { label: "requiredFault" };
      else if (!isUntouched || document[key] === 0) document[key] = undefined;
    } else if (!isUntouched) {
      const result = read(typed, values);
      if ("value" in result) document[key] = result.value;
      else errors[key] = result;
    }
  }

  // Names become file names, and most disks ignore case.
  const name = values.name?.trim().toLowerCase();
  if (values.name !== before.name && takenNames.some((taken) => taken.toLowerCase() === name)) {
    errors.name ??= { label: "takenFault" };
  }

  const entries = Object.entries(document).filter(([, value]) => value !== undefined);
  return { document: Object.fromEntries(entries) as unknown as WorkbenchDocument, errors };
}
