import { diffWords } from "diff";
import type { ElementState } from "../record/markup.ts";
import type { Child, Gap } from "./align.ts";
import type { Edit } from "./model.ts";
import { isElement, type Outline } from "./outline.ts";
import { nameOfPart, nounOf } from "./parts.ts";

// Each function takes the path from the root down to the element that was edited.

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

/** Quotes two texts. Long ones start a few words before their first difference. */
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

/** A label may contain each page's own data, so the words that changed are what identify it. */
export function textEdit(path: Outline[], before: string, after: string, prefix = ""): Edit {
  const [from, to] = [plain(before), plain(after)];
  const part = nameOfPart(path);
  if (from === to) return { ...said("the spacing of its text changed"), part };
  const changed = diffWords(from, to).filter(({ added, removed }) => added || removed);
  const key = JSON.stringify(changed.map(({ added, value }) => [added, value.trim()]));
  return { key, part, wording: prefix + quoteBoth(from, to) };
}

export function attributeEdit(path: Outline[], name: string, from?: string, to?: string): Edit {
  const part = nameOfPart(path);
  if (REFERENCE.test(name)) return said("an id, or a reference to one, changed");
  if (from && to && /^(aria-label|alt|title|placeholder)$/.test(name)) {
    return textEdit(path, from, to, `${name === "aria-label" ? "accessible name" : name} `);
  }
  if (name === "href" && from && to) return { ...said("links to another address"), part };
  if (/^(d|points)$/.test(name)) return { ...said("redrawn", from, to), part };
  if (/^(src|srcset|poster)$/.test(name))
    return { ...said("shows another picture", from, to), part };
  if (from !== undefined && to !== undefined)
    return { ...said(`${name} ${quoteBoth(from, to)}`, from, to), part };
  const value = from || to ? ` '${(from || to)?.slice(0, LONGEST_QUOTE)}'` : "";
  return { ...said(`${name}${value} was ${to === undefined ? "removed" : "added"}`), part };
}

export function stateEdit(path: Outline[], before: ElementState, after: ElementState): Edit {
  const [from, to] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const show = (value: unknown) =>
    value === true
      ? "on"
      : !value
        ? "off"
        : typeof value === "string"
          ? value
          : JSON.stringify(value);
  const wording = Object.keys({ ...before, ...after })
    .filter((name) => show(from.get(name)) !== show(to.get(name)))
    .map((name) => {
      if (name === "drawing" || name === "picture") return "redrawn";
      if (name === "value") return `value ${quoteBoth(before.value ?? "", after.value ?? "")}`;
      return `${STATES[name] ?? name} ${show(from.get(name))} → ${show(to.get(name))}`;
    });
  return { ...said(wording.join(", ")), part: nameOfPart(path) };
}

export function visibilityEdit(path: Outline[], isShown: boolean): Edit {
  return { ...said(isShown ? "is now shown" : "is now hidden or masked"), part: nameOfPart(path) };
}

export function moveEdit(path: Outline[], { first }: Child): Edit {
  return said(`${withArticle(nounOf(first))} was moved within the ${nameOfPart(path)}`);
}

export function gapEdit(path: Outline[], gap: Gap): Edit {
  const part = nameOfPart(path);
  if (path.some(({ name }) => name === "svg")) return { ...said("redrawn"), part };
  const isShown = ({ first, text }: Child) => isElement(first) || plain(text);
  const [removed, added] = [gap.removed.filter(isShown), gap.added.filter(isShown)];
  const [old, fresh] = [removed[0], added[0]];
  if (!old && !fresh) return textEdit(path, "", "");
  // How many there are differs by page, as when every list gains its rows, so it is not counted.
  if (!old) return said(`${describe(added)} added to the ${part}`);
  if (!fresh) return said(`${describe(removed)} removed from the ${part}`);
  if (old.first.name !== fresh.first.name && nounOf(old.first) === nounOf(fresh.first)) {
    return {
      ...said(`<${old.first.name}> → <${fresh.first.name}>`),
      part: nameOfPart([...path, fresh.first]),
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
