import { toList } from "../../core/collections.ts";
import { spaced } from "../../core/engine/limit-words.ts";
import { fieldAt } from "../../core/engine/schema-path.ts";
import type { Limit, Scalar } from "../../core/format/types.ts";
import type { Tier, Tool } from "../../core/model.ts";
import { isMisspellingOf } from "./misspelling.ts";
import type { Problem } from "./problem.ts";

type Finding = Omit<Problem, "path">;

const TYPES: Record<string, readonly unknown[]> = {
  string: ["string"],
  boolean: ["boolean"],
  number: ["number", "integer"],
};

const PERIOD =
  /(?:\b(?:per|a|an|each|every) |\/ ?)(?:minute|hour|day|week|month|year)\b|\b(?:hourly|daily|weekly|monthly|yearly|in total)\b/i;

/** What people put between values, but not the comma of 1,000 or the pipe of a command. */
const SEPARATOR = /,? or |, |,(?!\d{3}\b)|(?<=\w\*?)[|;](?=\w)/u;

/** Syntax of regular expressions and of shell globs, which a pattern takes literally. */
const OTHER_PATTERN_SYNTAX = /^\^|.\$$|^\.\*|\[\w-\w|\{.*,.*\}|\\\./;

/** Says how a name or value was typed in a way that matches nothing. */
export function typingProblem(value: string): string | undefined {
  const parts = value.split(SEPARATOR).filter(Boolean);
  if (parts.length < 2) return undefined;
  return `has "${value}", which is one value. For several, write [${parts.join(", ")}].`;
}

/** What a tool's schema says of one input. */
interface InputFacts {
  name: string;
  types: readonly unknown[];
  options: readonly unknown[];
}

function typeProblem(value: Scalar, { name, types }: InputFacts): string | undefined {
  if (types.length === 0 || types.some((type) => TYPES[typeof value]?.includes(type))) return;
  const remedy = types.includes("string")
    ? "Put the value in quotes, as YAML reads 00123 as 123."
    : "Write a number, true or false, without quotes.";
  return `compares "${name}", a ${types.join(" or ")}, with the ${typeof value} ${JSON.stringify(value)}. ${remedy}`;
}

/** Says why a value will never equal, or match, what it was meant to. */
function missProblem(
  value: string,
  written: Limit["is"],
  isPattern: boolean,
  { name, options }: InputFacts,
): string | undefined {
  if (isPattern && OTHER_PATTERN_SYNTAX.test(value)) {
    return `has the pattern "${value}", but only * is special in a pattern. Write it with *, or as a list.`;
  }
  if (!isPattern && /.\*|\*./.test(value)) {
    return `has "${value}", whose * is literal. For a pattern, use matches.`;
  }
  // An item of a list is plainly one value.
  const asSeveral = Array.isArray(written) ? undefined : typingProblem(value);
  if (asSeveral) return `${asSeveral} For this one value, write ${JSON.stringify([value])}.`;
  if (isPattern || options.length === 0) return undefined;
  const isAnyListed = toList(written).some((it) => options.includes(it));
  if (isAnyListed && !options.some((option) => isMisspellingOf(value, String(option)))) return;
  return `has "${value}", which "${name}" can never be. Use one of: ${options.join(", ")}.`;
}

/** How a limit, as it was typed, misses what it was meant for. */
export function limitProblems(
  limit: Limit,
  tools: readonly Tool[],
  { tier, hasTotal }: { tier: Tier; hasTotal: boolean },
): Finding[] {
  const fields = tools.flatMap(({ inputSchema }) => fieldAt(inputSchema, limit.input) ?? []);
  const input: InputFacts = {
    name: limit.input,
    types: fields.flatMap(({ schema }) => toList(schema.type)),
    options: fields.every(({ schema }) => schema.enum)
      ? [...new Set(fields.flatMap(({ schema }) => toList(schema.enum)))]
      : [],
  };
  const findings = (["is", "isNot", "matches"] as const).flatMap((test) =>
    toList(limit[test]).flatMap((value): Finding[] => {
      if (input.options.includes(value)) return [];
      const miss =
        typeof value === "string" && missProblem(value, limit[test], test === "matches", input);
      // A value that is never met frees a call if it was meant to stop that call.
      const isUnsafe = tier !== (test === "isNot" ? "never" : "auto");
      if (miss) return [{ message: miss, isUnsafe }];
      const message = typeProblem(value, input) ?? quotesProblem(value);
      return message ? [{ message }] : [];
    }),
  );

  const [period] = PERIOD.exec(`${limit.unit ?? ""} ${limit.label ?? ""}`) ?? [];
  if (period && !PERIOD.test(spaced(limit.input))) {
    findings.push({
      message: `says "${period}", but a limit applies to each call separately. To add calls up, give the rule a total. If the input itself is a rate, word it in limitText.`,
      isUnsafe: !hasTotal,
    });
  }
  return findings;
}

function quotesProblem(value: Scalar): string | undefined {
  if (!/^[“”‘’„«].*[“”‘’»]$/.test(String(value))) return undefined;
  return `has ${value}, whose curly quotes are part of the value. Use straight ones.`;
}
