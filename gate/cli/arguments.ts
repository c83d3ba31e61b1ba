import { resolve } from "node:path";
import { parseArgs, type ParseArgsOptionsConfig } from "node:util";
import { readEngines } from "../shared/engines.ts";
import { messageOf } from "../shared/project.ts";
import { loadConfig, settingsOf } from "../sources/config/load.ts";
import type { Config } from "../sources/config/schema.ts";
import type { Job } from "../sources/plan.ts";

const SOURCES = ["site", "url", "storybook"] as const;

const COMMON = {
  site: { type: "string" },
  url: { type: "string", multiple: true },
  storybook: { type: "string" },
  config: { type: "string" },
  browser: { type: "string" },
  "no-build": { type: "boolean" },
  /** Checks the arguments and does nothing more, for scripts that have slow work to do first. */
  "dry-run": { type: "boolean" },
} as const;

type Arguments<Options extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ allowPositionals: true; options: Options & typeof COMMON }>
>;

/** Node's own message for an unknown option advises passing it as a filter, and lists none. */
export function readArguments<Options extends ParseArgsOptionsConfig>(
  args: string[],
  own: Options,
): Arguments<Options> {
  const options = { ...COMMON, ...own };
  try {
    return parseArgs({ args, allowPositionals: true, options });
  } catch (error) {
    const [problem] = messageOf(error).split(/\.\s/);
    const known = Object.entries(options).map(
      ([name, { type }]) => `--${name}${type === "string" ? " VALUE" : ""}`,
    );
    throw new Error(`${problem}. This command takes: names, ${known.join(", ")}.`, {
      cause: error,
    });
  }
}

export function refuseTogether(values: object, names: readonly string[]): void {
  const given = names.filter((name) => name in values);
  if (given.length < 2) return;
  throw new Error(`--${given.join(" and --")} cannot be used together. Leave one out.`);
}

export function hasSource(config: Config): boolean {
  return SOURCES.some((name) => config[name] !== undefined);
}

export function requireSource(config: Config): void {
  if (hasSource(config)) return;
  throw new Error(
    "There is nothing to take shots of. Pass --site DIR, --url URL or --storybook DIR, or name one in gate.config.ts.",
  );
}

/** Combines the config with the command line, whose source replaces the config's. */
export async function readJob({
  values,
  positionals,
}: Arguments<Record<never, never>>): Promise<Job> {
  refuseTogether(values, SOURCES);
  const engines = readEngines(values.browser);
  const config = await loadConfig(values.config);

  const flag = SOURCES.find((name) => name in values);
  if (flag) {
    // The config's build makes the config's own folder, and no other.
    const own = flag === "url" ? undefined : config[flag];
    const isSame = own !== undefined && resolve(own) === resolve(`${values[flag]}`);
    if (!isSame && hasSource(config)) config.build = config.buildPages = config.watch = undefined;
    Object.assign(config, { site: values.site, url: values.url, storybook: values.storybook });
  } else if (SOURCES.filter((name) => config[name]).length > 1) {
    throw new Error(
      "The config names more than one of site, url and storybook. Keep one, and pass the other as a flag.",
    );
  }
  if (values["no-build"]) config.build = config.buildPages = undefined;

  // A suggested command must work as it is printed.
  const repeated = (["config", ...SOURCES] as const).flatMap((name) =>
    [values[name] ?? []].flat().map((value) => ` --${name} ${quoted(value)}`),
  );
  const settings = settingsOf(config);
  for (const name of ["check", "approve", "review"] as const) {
    settings.commands[name] += repeated.join("");
  }
  return { config, settings, filters: positionals, engines };
}

function quoted(value: string): string {
  return /^[\w./:@-]+$/.test(value) ? value : JSON.stringify(value);
}
