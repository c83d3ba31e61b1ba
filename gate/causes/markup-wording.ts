import { diffWords } from "diff";
import type { Child, Gap } from "./align.ts";
import type { Outline } from "./in-page.ts";
import type { Edit } from "./model.ts";
import { nameOfPart, nounOf } from "./parts.ts";

// Each function takes the line of ancestors that ends in the element that was edited.

const LONGEST_QUOTE = 60;
const REFERENCE = /^(id|for|popovertarget|aria-(labelledby|describedby|controls|owns))$/;
const STATES: Record<string, string> = {
  focus: "focus",
  hover: "hover",
  modal: "open as a modal",
  popover: "open",
  scroll: "scroll position",
};

const plain = (text: string) => text.replace(/\s+/g, " ").trim();
const said = (wording: string, ...identity: unknown[]): Edit => ({
  key: JSON.stringify([wording, ...identity]),
  wording,
});

/** Quotes two texts. Long ones start a few words before they part. */
function quoteBoth(from: string, to: string): string {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  const isLong = Math.max(from.length, to.length) > LONGEST_QUOTE;
  const start = isLong ? from.lastIndexOf(" ", shared - LONGEST_QUOTE / 4) + 1 : 0;
  const quote = (text: string) => {
    const end = start + LONGEST_QUOTE;
    return `'${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}'`;
  };
  return `${quote(from)} → ${quote(to)}`;
}

/** A label may hold each example's own data, so the words that changed are what identify it. */
export function textEdit(line: Outline[], before: string, after: string, prefix = ""): Edit {
  const [from, to] = [plain(before), plain(after)];
  const part = nameOfPart(line);
  if (from === to) return { ...said("the spacing of its text changed"), part };
  const changed = diffWords(from, to).filter(({ added, removed }) => added || removed);
  const key = JSON.stringify(changed.map(({ added, value }) => [added, value.trim()]));
  return { key, part, wording: prefix + quoteBoth(from, to) };
}

export function attributeEdit(line: Outline[], name: string, from?: string, to?: string): Edit {
  const part = nameOfPart(line);
  if (REFERENCE.test(name)) return said("an id, or a reference to one, changed");
  if (name === "data-replay") return { ...said(describeState(from, to)), part };
  if (from && to && /^(aria-label|alt|title|placeholder)$/.test(name)) {
    return textEdit(line, from, to, `${name === "aria-label" ? "accessible name" : name} `);
  }
  if (/^(d|points)$/.test(name)) return { ...said("redrawn", from, to), part };
  if (/^(src|srcset|poster)$/.test(name))
    return { ...said("shows another picture", from, to), part };
  if (from !== undefined && to !== undefined)
    return { ...said(`${name} ${quoteBoth(from, to)}`, from, to), part };
  const value = from || to ? ` '${(from || to)?.slice(0, LONGEST_QUOTE)}'` : "";
  return { ...said(`${name}${value} was ${to === undefined ? "removed" : "added"}`), part };
}

function describeState(before = "{}", after = "{}"): string {
  const [from, to]: Record<string, unknown>[] = [JSON.parse(before), JSON.parse(after)];
  const show = (value: unknown) => (value === true ? "on" : value ? `${value}` : "off");
  return Object.keys({ ...from, ...to })
    .filter((name) => `${from?.[name]}` !== `${to?.[name]}`)
    .map((name) => {
      if (name === "drawing") return "redrawn";
      if (name === "value")
        return `value ${quoteBoth(`${from?.value ?? ""}`, `${to?.value ?? ""}`)}`;
      return `${STATES[name] ?? name} ${show(from?.[name])} → ${show(to?.[name])}`;
    })
    .join(", ");
}

export function moveEdit(line: Outline[], { first }: Child): Edit {
  return said(`${withArticle(nounOf(first))} was moved within the ${nameOfPart(line)}`);
}

export function gapEdit(line: Outline[], gap: Gap): Edit {
  const part = nameOfPart(line);
  if (line.some(({ name }) => name === "svg")) return { ...said("redrawn"), part };
  const isShown = ({ first, text }: Child) => first.namespace || plain(text);
  const [removed, added] = [gap.removed.filter(isShown), gap.added.filter(isShown)];
  const [old, fresh] = [removed[0], added[0]];
  if (!old && !fresh) return textEdit(line, "", "");
  // How many there are differs by example, as when every list gains its rows, so it is not counted.
  if (!old) return said(`${describe(added)} added to the ${part}`);
  if (!fresh) return said(`${describe(removed)} removed from the ${part}`);
  if (old.first.name !== fresh.first.name && nounOf(old.first) === nounOf(fresh.first)) {
    return {
      ...said(`<${old.first.name}> → <${fresh.first.name}>`),
      part: nameOfPart([...line, fresh.first]),
    };
  }
  return said(`${describe(removed)} replaced by ${nounsOf(added)} in the ${part}`);
}

const distinctNouns = (children: Child[]) => [
  ...new Set(children.map(({ first }) => nounOf(first))),
];

function nounsOf(children: Child[]): string {
  return new Intl.ListFormat("en-GB").format(distinctNouns(children).map(withArticle));
}

function describe(children: Child[]): string {
  return `${nounsOf(children)} ${distinctNouns(children).length > 1 ? "were" : "was"}`;
}

function withArticle(noun: string): string {
  if (noun === "text") return noun;
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
}
