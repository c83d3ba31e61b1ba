import type { Engine } from "./engines.ts";

export type Theme = "light" | "dark";

/** A control, by its role and its whole accessible name. */
export interface Target {
  role: string;
  name: string;
}

export type Step =
  | { click: Target }
  | { hover: Target }
  | { focus: Target }
  | { fill: Target; text: string }
  | { press: string }
  | { see: string };

/** How a page is switched to its dark theme. The attribute is set to `light` or `dark` on `<html>`. */
export type DarkMode = "media" | { attribute: string } | { class: string };

export interface Shot {
  /** `360-dark`, or with a scene `focus.360-dark`. */
  name: string;
  width: number;
  theme: Theme;
  forcedColors: boolean;
  darkMode: DarkMode;
  /** Selectors for what is covered in the picture and left out of the recording. */
  mask?: string[];
  /** Selectors for what cannot be recorded, and is compared by its picture alone. */
  pictureOnly?: string[];
}

/** One page load: its steps are played, then its shots are taken. */
export interface Visit {
  steps: Step[];
  shots: Shot[];
}

/** A page or a story, with all of its shots. */
export interface Subject {
  /** Also its folder among the baselines, such as `pages/pricing`. */
  id: string;
  /** The address of the page, relative to the site's root. */
  path: string;
  minHeight: number;
  /** Selectors for the parts of the page to keep. */
  only?: string[] | undefined;
  /** A selector that matches once the page is ready for a screenshot. */
  ready?: string | undefined;
  /** The query parameter, or the Storybook global, that is set to `light` or `dark`. */
  themeParameter?: string | undefined;
  /** The id of the story that the page shows. */
  story?: string;
  visits: Visit[];
  /** The engines that draw it in addition to Chromium. */
  engines?: Engine[];
}

export interface ShotName {
  subject: string;
  shot: string;
}

export interface Plan {
  subjects: Subject[];
  /** Baselines that no planned shot owns. */
  orphans: ShotName[];
}

export function idOf({ subject, shot }: ShotName): string {
  return `${subject}/${shot}`;
}
