import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * The licence of each package that was bundled.
 *
 * @param {string[]} inputs
 * @returns {Promise<string>}
 */
export async function licencesOf(inputs) {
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
