import css from "../../../components/tokens.css?raw";
import { parseTokens, type Token } from "../source/tokens.ts";

const tokens = parseTokens(css);

/** The tokens of a `# Group` of tokens.css. */
export function tokensIn(group: string): Token[] {
  const found = tokens.filter((token) => token.group === group);
  if (found.length === 0) throw new Error(`tokens.css has no group "${group}".`);
  return found;
}

/** The token `--upfront-NAME`. */
export function tokenNamed(name: string): Token {
  const found = tokens.find((token) => token.name === `--upfront-${name}`);
  if (!found) throw new Error(`tokens.css has no --upfront-${name}.`);
  return found;
}
