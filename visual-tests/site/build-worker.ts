// Started ahead of need, so that Astro is loaded by the time a file is saved. It builds once.
import { build, type AstroIntegration } from "astro";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { BuildOrder } from "upfront-gate";
import config from "../../astro.config.mjs";

// An orphan would go on waiting or building for nobody.
process.once("disconnect", () => process.exit(1));
if (!process.connected) process.exit(1);
const [{ outDir, paths }] = (await once(process, "message")) as [Omit<BuildOrder, "signal">];

if (paths.every((path) => path.startsWith("examples/"))) {
  // The site's own settings and example pages, without the docs, which take most of a build.
  // With a root of its own, it leaves alone what Astro generated for the whole site.
  const root = dirname(outDir);
  mkdirSync(resolve(root, "src/pages"), { recursive: true });
  const integrations = (config.integrations as AstroIntegration[]).flatMap((integration) => {
    if (integration.name === "upfront-examples") return onlyRoutes(paths, integration);
    return integration.name === "@astrojs/react" ? integration : [];
  });
  const publicDir = resolve("public");
  await build({
    ...config,
    configFile: false,
    logLevel: "error",
    root,
    publicDir,
    outDir,
    integrations,
  });
} else {
  await build({ logLevel: "error", outDir });
}
process.exit(0);

function onlyRoutes(wanted: string[], { name, hooks }: AstroIntegration): AstroIntegration {
  return {
    name,
    hooks: {
      "astro:config:setup": (options) =>
        hooks["astro:config:setup"]?.({
          ...options,
          injectRoute(route) {
            if (wanted.includes(route.pattern.slice(1))) options.injectRoute(route);
          },
        }),
    },
  };
}
