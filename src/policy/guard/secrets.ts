import type { JsonValue } from "../../../components/shared/action.ts";
import { valuesAt } from "../core/engine/input-values.ts";
import { isMisspellingOf } from "../statement/checks/misspelling.ts";
import { MASK, maskInnerSecrets } from "./inner-secrets.ts";
import { mapFields, type Field } from "./input-schema.ts";
import { isNamedLikeSecret } from "./secret-names.ts";

/** Masking anything shorter would hide ordinary letters and digits. */
const SHORTEST_MASKED = 3;

export interface Redaction {
  /** The input without its secrets. */
  input: JsonValue;
  /** The paths that were left out. */
  withheld: string[];
  /** Replaces the secrets wherever a value repeats them, as an error message may. */
  mask: <Value>(value: Value) => Value;
  /** An input that the app never declared, and whose value masks part of another input. */
  undeclaredMask?: string;
}

/** Leaves out the inputs at `paths`, those that a schema marks as secret, and those named like one. */
export function redact(input: unknown, paths: readonly string[], schemas: unknown[]): Redaction {
  const withheld = new Set<string>();
  const secrets = new Set<string>();
  const undeclared: Field[] = [];
  // Where a tool has no schema, a misspelt path can't be found before its first call.
  const absent = paths.filter((path) =>
    valuesAt(input, path.split(".")).every((it) => it === undefined),
  );
  const isMeant = ({ path, schemas }: Field): boolean =>
    schemas.length === 0 && absent.some((written) => isMisspellingOf(written, path));
  const withhold = (field: Field): undefined => {
    withheld.add(field.path);
    for (const text of maskedTextsOf(field)) secrets.add(text);
    if (!paths.includes(field.path) && field.schemas.length === 0) undeclared.push(field);
  };
  const kept = mapFields(JSON.parse(JSON.stringify(input ?? {})), schemas, (field) => {
    if (paths.includes(field.path) || isSecret(field) || isMeant(field)) return withhold(field);
    if (isDeclaredPublic(field)) return field.value;
    return maskInnerSecrets(field.value, (name, value) =>
      withhold({ path: field.path ? `${field.path}.${name}` : name, value, schemas: [] }),
    );
  });
  const mask = masker([...secrets]);
  const undeclaredMask = undeclared.find(
    (field) => JSON.stringify(masker(maskedTextsOf(field))(kept)) !== JSON.stringify(kept),
  )?.path;
  return { input: mask(kept ?? {}), withheld: [...withheld], mask, undeclaredMask };
}

const maskedTextsOf = ({ value }: Field): string[] =>
  textsIn(value).filter(({ length }) => length >= SHORTEST_MASKED);

const isDeclaredPublic = ({ schemas }: Field): boolean =>
  schemas.some(({ writeOnly }) => writeOnly === false);

function isSecret(field: Field): boolean {
  const { key, value, schemas } = field;
  if (schemas.some(({ writeOnly, format }) => writeOnly === true || format === "password")) {
    return true;
  }
  // A person must still see a switch such as `pin: true`.
  if (key === undefined || typeof value === "boolean" || value === null) return false;
  return isNamedLikeSecret(key) && !isDeclaredPublic(field);
}

function textsIn(value: JsonValue): string[] {
  if (typeof value === "string" || typeof value === "number") return [String(value)];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** An error often quotes the request as JSON, as a form or as part of a URL. */
function spellingsOf(secret: string): string[] {
  const inForm = new URLSearchParams({ "": secret }).toString().slice(1);
  // Read back from the form, because encodeURIComponent throws on half of a surrogate pair.
  const inUrl = encodeURIComponent(new URLSearchParams(`=${inForm}`).get("") ?? "");
  return [secret, JSON.stringify(secret).slice(1, -1), inForm, inUrl];
}

function masker(secrets: string[]): Redaction["mask"] {
  const spellings = [...new Set(secrets.flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
  // The text between masks is searched, because a password may itself be the word "secret".
  const maskText = (text: string): string =>
    spellings
      .reduce((parts, secret) => parts.flatMap((part) => part.split(secret)), text.split(MASK))
      .join(MASK);

  return (value) =>
    value === undefined
      ? value
      : JSON.parse(JSON.stringify(value), (_key, item: unknown) => {
          if (typeof item === "number" && secrets.includes(String(item))) return MASK;
          return typeof item === "string" ? maskText(item) : item;
        });
}
