import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import { messageOf } from "../../shared/project.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../shared/settings.ts";
import { configSchema, validate, type Config } from "./schema.ts";

const NAMES = ["ts", "mts", "js", "mjs"].map((extension) => `gate.config.${extension}`);

/** Reads a config file, by default the working folder's. With none, every option has its default. */
export async function loadConfig(name = NAMES.find((it) => existsSync(it))): Promise<Config> {
  if (!name) return {};
  if (!existsSync(name)) throw new Error(`There is no config file ${name}.`);
  // Node 20 cannot import TypeScript by itself.
  const { createJiti } = await import("jiti");
  const { default: exported } = await createJiti(import.meta.url, {
    tryNative: true,
    interopDefault: false,
  })
    .import<{ default?: unknown }>(resolve(name))
    .catch((cause) => {
      throw new Error(`${name} could not be loaded. ${messageOf(cause)}`, { cause });
    });
  if (!exported) throw new Error(`${name} has no default export. Write: export default { … }`);
  const config = validate(configSchema, exported, name);

  // The gate deletes files from these folders.
  for (const option of ["baselines", "playwrightReport"] as const) {
    const path = config[option];
    if (path && !relative(path, ".").startsWith("..")) {
      throw new Error(`In ${name}, ${option} must be a folder of its own, not "${path}".`);
    }
  }
  return config;
}

export function settingsOf(config: Config): Settings {
  const { folders, commands, ...defaults } = DEFAULT_SETTINGS;
  return {
    folders: { ...folders, baselines: config.baselines ?? folders.baselines },
    pictures: config.pictures ?? defaults.pictures,
    axe: config.axe ?? defaults.axe,
    strict: config.strict ?? defaults.strict,
    waivers: config.waivers ?? defaults.waivers,
    pins: { now: config.now, random: config.random, fonts: config.fonts },
    commands: { ...commands, ...config.commands },
  };
}
