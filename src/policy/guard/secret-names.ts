const PASSWORD = /pass(word|wd|phrase|code)/;

/** Only the end of a name counts: `clientSecret` is a secret, and `secretName` is not. */
const SECRET_ENDINGS = [
  "pwd|pin|pin ?code|otp|totp|cvv|cvc|(otp|totp|mfa|2 ?fa|security|recovery) code",
  "secrets?|(client|api|app)secret|secret (value|string)|credentials?|authorization|cookies?",
  "token|(access|auth|api|refresh|session)token|jwt|bearer",
  "(api|access|private|secret|signing|ssh|encryption) ?keys?|connection ?string|seed phrase|mnemonic",
  "card ?number|ssn",
];
const SECRET_ENDING = new RegExp(`(^| )(${SECRET_ENDINGS.join("|")})( \\d+)?$`);

/** These tokens only mark a place in a list of results. */
const PAGING_TOKEN = /(^| )(page|pagination|next|continuation|cursor|sync) token$/;

/** Whether an input's name, in any case or style, is one that is usually given to a secret. */
export function isNamedLikeSecret(name: string): boolean {
  const words = (name.match(/[A-Z]{2,}(?![a-z])|[A-Z]?[a-z]+|[A-Z]|\d+/g) ?? [])
    .join(" ")
    .toLowerCase();
  return PASSWORD.test(words) || (SECRET_ENDING.test(words) && !PAGING_TOKEN.test(words));
}
