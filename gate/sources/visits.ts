import { groupBy } from "../shared/group-by.ts";
import type { DarkMode, Shot, Step, Theme, Visit } from "../shared/types.ts";
import type { Config, Options } from "./config/schema.ts";

export const DEFAULT_MIN_HEIGHT = 720;

/** Which shots a page or a story gets. */
export interface Views extends Pick<Shot, "mask" | "pictureOnly"> {
  widths: number[];
  themes: Theme[];
  darkMode: DarkMode;
}

export function viewsOf(config: Config, own: Options): Views {
  const { widths = [1024, 360], themes = ["light", "dark"] } = { ...config, ...own };
  return {
    widths: widths.toSorted((a, b) => b - a),
    themes: themes.toSorted().reverse(),
    darkMode: config.darkMode ?? "media",
    // A mask may hide a secret, so a page's own masks add to the general ones.
    mask: [...(config.mask ?? []), ...(own.mask ?? [])],
    pictureOnly: [...(config.pictureOnly ?? []), ...(own.pictureOnly ?? [])],
  };
}

function shotOf(views: Views, width: number, theme: Theme): Shot {
  const { darkMode, mask = [], pictureOnly = [] } = views;
  return {
    name: `${width}-${theme}`,
    width,
    theme,
    forcedColors: false,
    darkMode,
    mask,
    pictureOnly,
  };
}

/** Every width in every theme, in the order that needs the fewest changes between shots. */
export function allShots(views: Views): Shot[] {
  return views.widths.flatMap((width, index) =>
    (index % 2 === 0 ? views.themes : views.themes.toReversed()).map((theme) =>
      shotOf(views, width, theme),
    ),
  );
}

/** A scene gets the widest window in the first theme, and the narrowest in the last. */
export function sceneShots(views: Views, scene: string, forcedColors: boolean): Shot[] {
  const { widths, themes } = views;
  return allShots(views)
    .filter(({ name }) => [0, -1].some((at) => name === `${widths.at(at)}-${themes.at(at)}`))
    .map((shot) => ({ ...shot, name: `${scene}.${shot.name}`, forcedColors }));
}

/** How many of the shots can come from one page load. */
export type Sharing = "all" | "theme" | "none";

export function toVisits(shots: Shot[], steps: Step[], sharing: Sharing): Visit[] {
  const keyOf = (shot: Shot) => ({ all: "", theme: shot.theme, none: shot.name })[sharing];
  return [...groupBy(shots, keyOf).values()].map((shared) => ({ steps, shots: shared }));
}
