import { useMemo, useSyncExternalStore } from "react";
import { KINDS } from "../model.ts";

export interface Filter {
  kind: keyof typeof KINDS | "";
  width: string;
  theme: string;
  text: string;
}

/** Everything in the address, so that a view can be linked to, reloaded and gone back to. */
export interface Place extends Filter {
  isOverview: boolean;
  /** The open shot. The overview remembers it, to return there. */
  shot: string;
  /** Which of the shot's causes it is listed under. */
  cause: string;
  /** Which of that cause's places the picture opens on. */
  part: string;
}

const OVERVIEW = "overview";

function readPlace(hash: string): Place {
  const [path = "", query] = hash.slice(1).split("?");
  const parameters = new URLSearchParams(query);
  const read = (name: keyof Place) => parameters.get(name) ?? "";
  const isOverview = path === "" || path === OVERVIEW;
  return {
    isOverview,
    shot: isOverview ? read("shot") : (new URLSearchParams(`shot=${path}`).get("shot") ?? ""),
    cause: read("cause"),
    part: read("part"),
    kind: Object.hasOwn(KINDS, read("kind")) ? (read("kind") as Filter["kind"]) : "",
    width: read("width"),
    theme: read("theme"),
    text: read("text"),
  };
}

export function linkTo({ isOverview, shot, ...rest }: Place): string {
  const fields = Object.entries(isOverview ? { shot, ...rest } : rest);
  const query = new URLSearchParams(fields.filter(([, value]) => value)).toString();
  return `#${isOverview ? OVERVIEW : shot.split("/").map(encodeURIComponent).join("/")}${query && `?${query}`}`;
}

export function goTo(place: Place, how: "assign" | "replace" = "assign"): void {
  location[how](linkTo(place));
  // The browser's own event comes later, which would lose the caret in the search field.
  dispatchEvent(new Event("hashchange"));
}

function watchAddress(onChange: () => void): () => void {
  addEventListener("hashchange", onChange);
  return () => removeEventListener("hashchange", onChange);
}

export function usePlace(): Place {
  const hash = useSyncExternalStore(watchAddress, () => location.hash);
  return useMemo(() => readPlace(hash), [hash]);
}
