import { toList } from "../core/collections.ts";
import { fieldAt } from "../core/engine/schema-path.ts";
import type { Limit, Policy, Rule, Scalar } from "../core/format/types.ts";
import type { Tool } from "../core/model.ts";

// Each problem goes on from a rule's path: "rules[0] compares ...".

const TYPES: Record<string, readonly unknown[]> = {
  string: ["string"],
  boolean: ["boolean"],
  number: ["number", "integer"],
};

const PERIOD =
  /(?:\b(?:per|a|an|each|every) |\/ ?)(?:minute|hour|day|week|month|year)\b|\b(?:hourly|daily|weekly|monthly|yearly|in total)\b/i;

/** What people put between values, but not the comma of 1,000. */
const SEPARATOR = /,? or |, |,(?=\p{L})/u;

function typedProblem(value: Scalar, isListed: boolean): string | undefined {
  if (typeof value !== "string" || isListed) return undefined;
  if (/^[“”‘’„«].*[“”‘’»]$/.test(value)) {
    return `has ${value}, whose curly quotes are part of the value. Use straight ones.`;
  }
  const parts = value.split(SEPARATOR);
  if (parts.length === 1) return undefined;
  return `has "${value}", which is one value. For several, write [${parts.join(", ")}].`;
}

/** How a limit, as it was typed, misses what it was surely meant for. */
export function limitProblems(limit: Limit, tools: readonly Tool[]): string[] {
  const { input, unit = "", label = "" } = limit;
  const schemas = tools.map(({ inputSchema }) => fieldAt(inputSchema, input)?.schema ?? {});
  const types = schemas.flatMap(({ type }) => toList(type));
  const choices = schemas.flatMap((schema) => toList(schema.enum));

  const problems = [limit.is, limit.isNot, limit.matches].flatMap(toList).flatMap((value) => {
    if (types.length > 0 && !types.some((type) => TYPES[typeof value]?.includes(type))) {
      const remedy = types.includes("string")
        ? "Put the value in quotes, as YAML reads 00123 as 123."
        : "Write a number, true or false, without quotes.";
      return `compares "${input}", a ${types.join(" or ")}, with the ${typeof value} ${JSON.stringify(value)}. ${remedy}`;
    }
    return typedProblem(value, choices.includes(value)) ?? [];
  });
  const pattern = [limit.is, limit.isNot]
    .flatMap(toList)
    .find((value) => /.\*|\*./.test(`${value}`) && !choices.includes(value));
  if (pattern) problems.push(`has "${pattern}", whose * is literal. For a pattern, use matches.`);
  const [period] = PERIOD.exec(`${unit} ${label}`) ?? [];
  if (period) {
    problems.push(
      `says "${period}", but a limit judges each call alone. To add calls up, give the rule a total.`,
    );
  }
  return problems;
}

/** The same for the names in a rule: its purpose, scope, data and groups. */
export function nameProblems(rule: Rule, { members, principal }: Policy): string[] {
  const names = [rule.purpose, rule.scope, rule.data, rule.resource, rule.principal];
  const unknownGroups = toList(rule.principal).filter(
    (name) =>
      /^(group|organization):[^*]+$/.test(name) &&
      name !== principal &&
      !Object.entries(members ?? {})
        .flat(2)
        .includes(name),
  );
  return [
    ...names.flatMap(toList).flatMap((name) => typedProblem(name, false) ?? []),
    ...unknownGroups.map(
      (name) =>
        `is for "${name}", which is not in members, so it reaches nobody. Check the spelling.`,
    ),
  ];
}
