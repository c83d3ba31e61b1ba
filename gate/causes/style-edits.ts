import { groupBy } from "../shared/group-by.ts";
import type { Alteration, Override } from "./apply-edits.ts";
import type { StyleChange } from "./in-page.ts";
import type { Outline } from "./outline.ts";
import { nameOfPart, placeOf } from "./parts.ts";
import { SHORTHANDS } from "./properties.ts";
import { nameProperty } from "./property-names.ts";

/** A change, with the variables that its values come from. */
export interface NamedChange extends StyleChange {
  fromToken?: string | undefined;
  toToken?: string | undefined;
}

export function overrideOf({ id, pseudo, property, to }: StyleChange): Override {
  return { id, pseudo, property, value: to || "initial" };
}

/** Longhands that one declaration tends to set together. */
const FAMILY =
  /radius$|gap$|^(padding|margin|inset|border|outline|overflow(?=-[xy])|text-decoration|flex|background)/;

/** Words the values that had to be set, as one edit for each family of properties of each element. */
export function describeStyles(
  changes: NamedChange[],
  ancestors: Map<number, Outline[]>,
): Alteration[] {
  // A pseudo-element that comes or goes brings all its styles with it.
  const isWhole = ({ property, from, to }: StyleChange) =>
    property === "content" && [from, to].includes("none");
  const targetOf = ({ id, pseudo }: StyleChange) => id + pseudo;
  const wholes = new Set(changes.filter(isWhole).map(targetOf));
  const familyOf = (change: StyleChange) => {
    if (wholes.has(targetOf(change))) return "content";
    return change.property.startsWith("--")
      ? change.property
      : (FAMILY.exec(change.property)?.[0] ?? change.property);
  };

  const families = groupBy(changes, (change) => `${targetOf(change)} ${familyOf(change)}`);
  return [...families.values()].flatMap((family) => {
    const [first] = family;
    if (!first) return [];
    const path = ancestors.get(first.id) ?? [];
    const isToken = first.property.startsWith("--");
    const overrides = family.map(overrideOf);
    const place = placeOf(path) + first.pseudo;
    const whole = family.find(isWhole);
    if (whole) {
      const wording = `its ${first.pseudo} was ${whole.to === "none" ? "removed" : "added"}`;
      return { key: wording, part: nameOfPart(path), place, wording, overrides };
    }

    const shortened = shorten(family);
    const names = shortened.map(({ property, isRightToLeft }) =>
      isToken ? `\`${property}\`` : nameProperty(property, isRightToLeft),
    );
    const wording = shortened
      .map((change, at) => `${names[at]} ${describeValues(change)}`)
      .join(", ");
    const isPageWide = isToken && path.length === 1;
    return {
      // The wording is rounded and cut, so the values themselves tell edits apart.
      key: JSON.stringify(
        shortened.map(({ property, from, to }) => [property, tidy(from), tidy(to)]),
      ),
      ...(!isPageWide && { part: nameOfPart(path) + first.pseudo, place }),
      wording,
      themed: isToken || /#[\da-f]{6}/.test(wording) ? names[0] : undefined,
      overrides,
    };
  });
}

/** Four sides that changed alike are one shorthand. */
function shorten(family: NamedChange[]): NamedChange[] {
  let changes = family;
  for (const [shorthand, longhands] of SHORTHANDS) {
    const covered = changes.filter(({ property }) => longhands.includes(property));
    const [first] = covered;
    const alike = covered.filter(({ from, to }) => from === first?.from && to === first.to);
    if (!first || alike.length < longhands.length) continue;
    changes = changes.flatMap((change) =>
      change === first ? { ...first, property: shorthand } : covered.includes(change) ? [] : change,
    );
  }
  return changes;
}

function describeValues({ from, to, fromToken, toToken }: NamedChange): string {
  if (from.includes("url(") && to.includes("url(")) return "shows another picture";
  const show = (value: string, token: string | undefined) => {
    const text = tidy(value).replace(/url\(.*?\)/g, "a picture") || "unset";
    return token ? `\`${token}\` (${text})` : text;
  };
  return `${show(from, fromToken)} → ${show(to, toToken)}`;
}

/** Writes a value as a designer would. */
function tidy(value: string): string {
  const byte = (amount: number) => Math.round(amount).toString(16).padStart(2, "0");
  return value
    .replace(/rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)/g, (_, ...[r, g, b, alpha]: string[]) => {
      const opacity = alpha === undefined ? "" : byte(Number(alpha) * 255);
      return `#${[r, g, b].map((channel) => byte(Number(channel))).join("")}${opacity}`;
    })
    .replaceAll("#00000000 0px 0px 0px 0px, ", "")
    .replaceAll("#00000000", "transparent")
    .replace(/(?<![\w.])\.(?=\d)/g, "0.");
}
