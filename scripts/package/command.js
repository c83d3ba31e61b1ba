import { build } from "esbuild";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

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
  await writeFile(join(outdir, "LICENSES.txt"), await licences(inputs));
  return join(outdir, "upfront.js");
}

/**
 * The licence of each package that was bundled.
 *
 * @param {string[]} inputs
 * @returns {Promise<string>}
 */
async function licences(inputs) {
  const folders = inputs.flatMap(
    (path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].sort().map(async (folder) => {
    const read = (/** @type {string} */ file) => readFile(join(root, folder, file), "utf8");
    const { name, version, license } = JSON.parse(await read("package.json"));
    const file = (await readdir(join(root, folder))).find((entry) => /^licen[cs]e/i.test(entry));
    const terms = file ? await read(file) : `https://spdx.org/licenses/${license}.html\n`;
    return `${name} ${version} (${license})\n\n${terms}`;
  });
  return (await Promise.all(notices)).join("\n\n");
}
