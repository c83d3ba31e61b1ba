/** Exempts the elements that match a selector, and their contents, from one rule. */
export interface Waiver {
  /** The id of an axe rule, such as `color-contrast`. */
  rule: string;
  selector: string;
  /** Why the rule does not apply there. */
  reason: string;
}

/** The commands that messages suggest. The gate appends filters and flags to them. */
export interface Commands {
  check: string;
  approve: string;
  review: string;
}

/** What is fixed in a page so that it draws the same on every run and every machine. */
export interface PinOptions {
  /** The date and time that pages see, as an ISO string. `false` leaves the real clock. */
  now?: string | false | undefined;
  /** `false` leaves `Math.random` and `crypto` really random. */
  random?: boolean | undefined;
  /** `false` draws system font families with the machine's own fonts. */
  fonts?: boolean | undefined;
}

/** The part of the config that applies to every source of shots. It is plain JSON. */
export interface Settings {
  folders: {
    baselines: string;
    cache: string;
    /** The results of the last run, which the report and approval read. */
    lastRun: string;
    review: string;
  };
  /** Whether a baseline includes a PNG. */
  pictures: boolean;
  /** Whether axe scans each shot. */
  axe: boolean;
  /** Whether a finding blocks approval. Otherwise approval records it as known. */
  strict: boolean;
  waivers: Waiver[];
  pins: PinOptions;
  commands: Commands;
}

export const DEFAULT_SETTINGS: Settings = {
  folders: {
    baselines: "visual-baselines",
    cache: ".cache/gate",
    lastRun: ".cache/gate/last-run",
    review: "visual-review",
  },
  pictures: true,
  axe: true,
  strict: false,
  waivers: [],
  pins: {},
  commands: {
    check: "npx upfront-gate check",
    approve: "npx upfront-gate approve",
    review: "npx upfront-gate review",
  },
};
