/** The engines beside Chromium, which always runs, because it makes the recordings. */
export const ENGINE_TITLES = { firefox: "Firefox", webkit: "WebKitGTK" } as const;

export type Engine = keyof typeof ENGINE_TITLES;

export const ENGINES = Object.keys(ENGINE_TITLES) as Engine[];

/** The engines that a value of `--browser` adds. */
export function readEngines(browser = "chromium"): Engine[] {
  const engines = ENGINES.filter((engine) => browser === engine || browser === "all");
  if (engines.length > 0 || browser === "chromium") return engines;
  throw new Error(
    `--browser takes chromium, ${ENGINES.join(", ")} or all. It was given ${JSON.stringify(browser)}.`,
  );
}

/** A shot as another engine draws it: `firefox@focus.360-dark`. */
export function inEngine(engine: Engine, shot: string): string {
  return `${engine}@${shot}`;
}

/** The engine in a shot's name, or in `pattern/example/shot`. Chromium's shots have none. */
export function engineOf(name: string): Engine | undefined {
  return ENGINES.find((engine) => name.includes(`${engine}@`));
}

/** The name of the one baseline that serves a shot in every engine. */
export function baselineOf(shot: string): string {
  return shot.replace(/^\w+@/, "");
}

/** What to add to a command so that it takes these shots too. */
export function browserFlag(shots: string[]): string[] {
  const [only, another] = new Set(shots.flatMap((shot) => engineOf(shot) ?? []));
  return only ? ["--browser", another ? "all" : only] : [];
}
