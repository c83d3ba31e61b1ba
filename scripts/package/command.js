import { build } from "esbuild";
import { rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { licencesOf } from "./licences.js";

const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * `upfront.ts` only chooses between the other two, and answers for a shield that is off.
 *
 * @type {import("esbuild").Plugin}
 */
const keepEntriesApart = {
  name: "keep-entries-apart",
  setup({ onResolve }) {
    onResolve({ filter: /^\.\/(main|shield)\.ts$/ }, ({ path }) => ({
      path: path.replace(".ts", ".js"),
      external: true,
    }));
  },
};

/**
 * Builds the `upfront` command into `cli/` of the given folder.
 *
 * `upfront hook` runs before every tool call, so it has a bundle of its own, and the output is
 * CommonJS, which Node starts sooner than ES modules.
 *
 * @param {string} [folder]
 * @returns {Promise<string>} The path of the executable.
 */
export async function buildCommand(folder = join(root, "lib")) {
  const outdir = resolve(folder, "cli");
  await rm(outdir, { recursive: true, force: true });
  /** @satisfies {import("esbuild").BuildOptions} */
  const options = {
    absWorkingDir: root,
    entryNames: "[name]",
    outdir,
    bundle: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    supported: { "dynamic-import": false },
    external: ["@modelcontextprotocol/client"],
    plugins: [keepEntriesApart],
    metafile: true,
  };
  const builds = await Promise.all([
    build({ ...options, entryPoints: ["src/cli/upfront.ts", "src/cli/main.ts"] }),
    // Compiling is the shield's largest cost. The others keep their names, for a readable stack.
    build({ ...options, entryPoints: ["src/cli/hook/shield.ts"], minify: true }),
  ]);
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  await writeFile(join(outdir, "package.json"), '{ "type": "commonjs" }\n');
  await writeFile(join(outdir, "LICENSES.txt"), await licencesOf(inputs));
  return join(outdir, "upfront.js");
}
