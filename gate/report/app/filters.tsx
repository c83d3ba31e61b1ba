import { useRef, type ReactNode } from "react";
import type { Review } from "../model.ts";
import { Action, Group, KeyHint, useKey } from "./controls.tsx";
import { listGroups, shotsOf, widthOf } from "./groups.ts";
import type { Filter } from "./place.ts";

const KIND_KEYS = [
  ["", "A"],
  ["Changed", "C"],
  ["New", "N"],
  ["Removed", "R"],
  ["Problems", "X"],
] as const;

interface FiltersProps {
  review: Review;
  filter: Filter;
  onChange: (filter: Filter) => void;
}

export function Filters({ review, filter, onChange }: FiltersProps): ReactNode {
  const search = useRef<HTMLInputElement>(null);
  useKey("/", () => search.current?.focus());
  const widths = [...new Set(review.entries.map(widthOf))].sort((a, b) => Number(a) - Number(b));
  const cycle = (field: "width" | "theme", values: string[]) => () =>
    onChange({ ...filter, [field]: values[values.indexOf(filter[field]) + 1] ?? "" });

  return (
    <search className="toolbar">
      <Group label="Kind of shot">
        {KIND_KEYS.map(([kind, shortcut]) => (
          <Action
            key={kind}
            shortcut={shortcut}
            pressed={filter.kind === kind}
            onPress={() => onChange({ ...filter, kind })}
          >
            {kind || "All"} <b>{shotsOf(listGroups(review, { ...filter, kind })).size}</b>
          </Action>
        ))}
      </Group>
      <Group label="Width and theme">
        <Action shortcut="W" onPress={cycle("width", widths)}>
          {filter.width ? `${filter.width} px only` : "All widths"}
        </Action>
        <Action shortcut="T" onPress={cycle("theme", ["light", "dark"])}>
          {filter.theme ? `Only ${filter.theme}` : "Both themes"}
        </Action>
      </Group>
      <span className="search">
        <input
          ref={search}
          type="search"
          aria-label="Find a shot or a cause"
          placeholder="Search"
          value={filter.text}
          onChange={({ target }) => onChange({ ...filter, text: target.value })}
          onKeyDown={({ key }) => key === "Enter" && document.querySelector("main")?.focus()}
        />
        <KeyHint shortcut="/" />
      </span>
    </search>
  );
}
