const SECRET_NAME = String.raw`[\w-]{0,40}(?:key|token|secret|passw(?:or)?d|pwd|credential|auth(?!or\b)|cookie)[\w-]{0,40}`;
const VALUE = String.raw`(?:"[^"]{0,999}"|'[^']{0,999}'|[^\s"'&)*]+)`;
const TOKEN_START = String.raw`\b(?:sk[-_]|[rp]k_live_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AKIA|AIza|eyJ)`;

/** In each, the first group is kept and the rest is the secret. */
const SECRETS: readonly RegExp[] = [
  String.raw`(\b(?:Bearer|Basic) +)[\w.~+/=-]{6,}`,
  String.raw`(\b${SECRET_NAME}\\?["']?(?:=|: +|:(?=\\?["']))(?!Bearer|Basic)\\?)${VALUE}`,
  String.raw`(\s--${SECRET_NAME} +)(?!-)${VALUE}`,
  String.raw`(://[^\s/:@]{0,99}:)[^\s/]{1,999}(?=@)`,
  String.raw`(\s(?:-u|--user) +["']?[^\s:]{1,99}:)[^\s"')*]+`,
  String.raw`(\b(?:mysql\w{0,9}|sshpass)\b.{0,200}? -p ?)${VALUE}`,
  String.raw`()${TOKEN_START}[\w.-]{12,}`,
  String.raw`()\b(?=[a-z]{0,99}\d)[a-z\d]{32,}`,
].map((source) => new RegExp(source, "gi"));

/**
 * Masks what looks like a credential. "Don't ask again" saves whole commands as rules, tokens
 * included, so every rule and command passes through here before it is shown.
 */
export function redact(text: string): string {
  return SECRETS.reduce((masked, secret) => masked.replace(secret, "$1[hidden]"), text);
}
