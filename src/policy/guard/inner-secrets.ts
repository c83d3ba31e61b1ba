import type { JsonValue } from "../../../components/shared/action.ts";
import { isRecord } from "../core/collections.ts";
import { isNamedLikeSecret } from "./secret-names.ts";

export const MASK = "[secret]";

const URL_AFTER_SCHEME = /:\/\/[^\s"'<>]+/g;
// A value ends at the first shell character, so that a mask cannot hide part of a command.
const URL_PASSWORD = /^(:\/\/[^/:@]*:)([\w.~%+=!*,-]+)(?=@)/;
const URL_PARAMETER = /([?&#]([\w.-]+)=)([\w.~%+=!*,/:@-]+)/g;

/** Masks the secrets that are named inside a value: in a URL, or as a `{ name, value }` pair. */
export function maskInnerSecrets(
  value: JsonValue,
  onSecret: (name: string, secret: JsonValue) => void,
): JsonValue {
  if (isRecord(value)) {
    const name = value.name ?? value.key;
    if (typeof name !== "string" || typeof value.value !== "string") return value;
    if (!isNamedLikeSecret(name)) return value;
    onSecret(name, value.value);
    return { ...value, value: MASK };
  }
  if (typeof value !== "string") return value;

  const maskAfter = (start: string, name: string, secret: string): string => {
    if (!isNamedLikeSecret(name)) return start + secret;
    onSecret(name, [secret, new URLSearchParams(`=${secret}`).get("")]);
    return start + MASK;
  };
  return value.replace(URL_AFTER_SCHEME, (url) =>
    url
      .replace(URL_PASSWORD, (_, start, secret) => maskAfter(start, "password", secret))
      .replace(URL_PARAMETER, (_, start, name, secret) => maskAfter(start, name, secret)),
  );
}
