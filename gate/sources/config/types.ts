import type { Commands, PinOptions, Waiver } from "../../shared/settings.ts";
import type { DarkMode, Theme } from "../../shared/types.ts";

/** A control. A string is the whole accessible name of a button. */
export type Control = string | { role: string; name: string };

export type PageStep =
  | { click: Control }
  | { hover: Control }
  /** Focuses as the keyboard would, so that the focus ring shows. */
  | { focus: Control }
  | { fill: Control; text: string }
  /** Presses one key, named as in `KeyboardEvent.key`. */
  | { press: string }
  /** Waits until the page shows this text. */
  | { see: string };

/** Another state of a page, with shots of its own. */
export interface Scene {
  steps?: PageStep[];
  /** Emulates Windows' high contrast mode. */
  forcedColors?: boolean;
}

/** Set these for all pages, or for one. A page's own value replaces the general one, but its masks are added. */
export interface ShotOptions {
  /** Window widths in pixels. Default: 1024 and 360. */
  widths?: number[];
  /** Default: light and dark. */
  themes?: Theme[];
  /** The window is this tall, or as tall as the content if that is taller. Default: 720. */
  minHeight?: number;
  /** A selector that matches once the page is ready. By default the gate waits for `load`. */
  ready?: string;
  /** Selectors for what is covered in the picture and left out of the baseline. */
  mask?: string[];
  /** Selectors for what cannot be recorded, and is compared by its picture alone. */
  pictureOnly?: string[];
}

export interface PageConfig extends ShotOptions {
  /** The address, relative to the site's root. */
  path: string;
  /** The name in reports, and the folder of its baselines. Default: `pages/` and the path. */
  name?: string;
  /** Played after the page has loaded, before every shot. */
  steps?: PageStep[];
  scenes?: Record<string, Scene>;
  /** Keeps only the first match of each selector, and hides the rest of the page. */
  only?: string[];
}

export interface BuildOrder {
  /** The folder to build into. */
  outDir: string;
  /** The pages that are needed, as the config gives their paths. */
  paths: string[];
  /** Aborts when another file is saved. */
  signal: AbortSignal;
}

/** The default export of `gate.config.ts`. */
export interface GateConfig extends ShotOptions, PinOptions {
  /** A folder with a built site. */
  site?: string;
  /** The address of a running site. */
  url?: string | string[];
  /** A folder with a built Storybook. */
  storybook?: string;
  /** Default: every HTML file in `site`, or the page at `url`. A function is called before the build too. */
  pages?: Pages | (() => Pages | Promise<Pages>);
  /** Globs for HTML files of `site` to leave out, when there is no `pages`. */
  exclude?: string[];
  /** How the dark theme is switched on. Default: `"media"`, for `prefers-color-scheme`. */
  darkMode?: DarkMode;
  /** A query parameter, or a Storybook global, that is also set to `light` or `dark`. */
  themeParameter?: string;
  /** A shell command that is run before the shots are taken. */
  build?: string;
  /** Globs for the files that `build` reads. A served review runs again when one changes. */
  watch?: string[];
  /** Used by a served review in place of `build`, if your tools can build a few pages faster. */
  buildPages?: (order: BuildOrder) => Promise<void>;
  /** The folder of the baselines. Default: `visual-baselines`. */
  baselines?: string;
  /** With `false`, approval stores each shot's recording and no PNG. */
  pictures?: boolean;
  /** With `false`, axe does not run. */
  axe?: boolean;
  /** With `true`, every finding blocks approval, and none is recorded as known. */
  strict?: boolean;
  waivers?: Waiver[];
  /** With a folder, `check` runs as a Playwright project and writes Playwright's HTML report there. */
  playwrightReport?: string;
  /** The commands that messages suggest, if you run the gate through scripts. */
  commands?: Partial<Commands>;
}

type Pages = (string | PageConfig)[];
