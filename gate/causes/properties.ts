import type { Baseline } from "../record/recording.ts";
import { groupBy } from "../shared/group-by.ts";

/** Each shorthand and its longhands, the narrowest last. Logical sides read alike in both directions. */
export const SHORTHANDS: [string, string[]][] = [
  ...[
    "padding-%",
    "margin-%",
    "inset-%",
    "border-%-width",
    "border-%-style",
    "border-%-color",
  ].flatMap((pattern): [string, string[]][] => {
    const sides = (axis: string) =>
      ["start", "end"].map((end) => pattern.replace("%", `${axis}-${end}`));
    return [
      [pattern.replace("-%", ""), [...sides("block"), ...sides("inline")]],
      [pattern.replace("%", "block"), sides("block")],
      [pattern.replace("%", "inline"), sides("inline")],
    ];
  }),
  [
    "border-radius",
    ["start-start", "start-end", "end-start", "end-end"].map((it) => `border-${it}-radius`),
  ],
  ["gap", ["row-gap", "column-gap"]],
  ["overflow", ["overflow-x", "overflow-y"]],
];

/** These have another name that is compared, or draw nothing in a page at rest. */
const NOT_COMPARED =
  /(^|-)(top|right|bottom|left)(-|$)|(^|-)(inline|block)-size$|^(transition|animation|cursor|pointer-events|caret)/;
/** Other values are computed from these, so they are matched first. */
const LEADING = [
  "content",
  "direction",
  "color-scheme",
  "font-size",
  "color",
  "display",
  "position",
];

function stylesOf({ record, files }: Baseline): string {
  const sheets = record.assets
    .filter((name) => name.endsWith(".css"))
    .map((name) => files.get(name));
  const inline = `${files.get(record.markup)}`.match(/(?<="style":\s*)"(?:[^"\\]|\\.)*"/g) ?? [];
  return [...sheets, ...inline.map((text) => `{${JSON.parse(text)}}`)].join("\n");
}

/** The distinct values that each variable is given. */
function variablesIn(css: string): Map<string, string[]> {
  const declarations = [...css.matchAll(/(?<=[{;]\s*)(--[\w-]+)\s*:([^;}]*)/g)];
  return new Map(
    [...groupBy(declarations, ([, name = ""]) => name)].map(([name, same]) => [
      name,
      [...new Set(same.map(([, , value = ""]) => value.trim()))].sort(),
    ]),
  );
}

/** The properties that either recording may declare, and the variables that may have changed. */
export function findDeclared(...recordings: [Baseline, Baseline]): {
  names: string[];
  variables: string[];
} {
  const [approved = "", current = ""] = recordings.map(stylesOf);
  const usedIn = (css: string) => new Set(css.match(/(?<=var\(\s*)--[\w-]+/g));
  const usedNow = usedIn(current);
  // Tailwind's own variables only carry a value to the property that a designer would name.
  const used = [...usedIn(approved)].filter((it) => usedNow.has(it) && !it.startsWith("--tw-"));
  const [before, after] = [variablesIn(approved), variablesIn(current)];
  const edited = used.filter((name) => `${before.get(name)}` !== `${after.get(name)}`);
  // One with a single, unedited value can only follow another. An edited one comes before its aliases.
  const varying = used.filter((name) => (after.get(name)?.length ?? 0) > 1);
  return {
    names: [...new Set(`${approved}\n${current}`.match(/(?<=[{;]\s*)-?[a-z][a-z-]*(?=\s*:)/g))],
    variables: [...edited, ...varying],
  };
}

/** The properties to compare, in the order to match them. */
export function orderProperties(variables: string[], longhands: string[]): string[] {
  const sides = SHORTHANDS.flatMap(([, names]) => names);
  // A border with no style has no width, and its colour follows the text's.
  const styles = sides.filter((name) => name.endsWith("-style"));
  const rest = longhands.filter((name) => !NOT_COMPARED.test(name)).sort();
  return [...new Set([...variables, ...LEADING, ...styles, ...sides, "width", "height", ...rest])];
}
