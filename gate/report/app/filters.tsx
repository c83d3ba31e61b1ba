import { useRef, type ReactNode } from "react";
import type { Entry } from "../model.ts";
import { Action, Group, KeyHint, useKey } from "./controls.tsx";
import { applyFilter } from "./groups.ts";
import type { Filter } from "./place.ts";

const KIND_KEYS = [
  ["", "A"],
  ["Changed", "C"],
  ["New", "N"],
  ["Removed", "R"],
  ["Faults", "X"],
] as const;

interface FiltersProps {
  entries: Entry[];
  filter: Filter;
  onChange: (filter: Filter) => void;
}

export function Filters({ entries, filter, onChange }: FiltersProps): ReactNode {
  const search = useRef<HTMLInputElement>(null);
  useKey("/", () => search.current?.focus());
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
            {kind || "All"} <b>{applyFilter(entries, { ...filter, kind }).length}</b>
          </Action>
        ))}
      </Group>
      <Group label="Width and theme">
        <Action shortcut="W" onPress={cycle("width", ["360", "1024"])}>
          {filter.width ? `${filter.width} px only` : "Both widths"}
        </Action>
        <Action shortcut="T" onPress={cycle("theme", ["light", "dark"])}>
          {filter.theme ? `Only ${filter.theme}` : "Both themes"}
        </Action>
      </Group>
      <span className="search">
        <input
          ref={search}
          type="search"
          aria-label="Find an example"
          placeholder="Find by name"
          value={filter.text}
          onChange={({ target }) => onChange({ ...filter, text: target.value })}
          onKeyDown={({ key }) => key === "Enter" && document.querySelector("main")?.focus()}
        />
        <KeyHint shortcut="/" />
      </span>
    </search>
  );
}
