import type { GateConfig } from "./sources/config/types.ts";

export type { BuildOrder, GateConfig, PageConfig, PageStep } from "./sources/config/types.ts";

/** Gives the default export of `gate.config.ts` its type. */
export function defineConfig(config: GateConfig): GateConfig {
  return config;
}
