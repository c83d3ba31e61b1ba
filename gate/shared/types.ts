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

/** An example, or a part of one of the site's own pages. */
export interface Subject {
  /** `pattern/example`, or `site/part`. */
  id: string;
  path: string;
  minHeight: number;
  /** Selects the parts of a site page to keep. */
  only?: string[];
  visits: Visit[];
  /** Those that draw it beside Chromium. */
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
