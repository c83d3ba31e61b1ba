// `prepare` runs this under the consumer's Node on a git install, so it must work on Node 20.
import { copyFileSync } from "node:fs";
import { writeComponentIndex } from "../write-index.js";
import { UI_SOURCES, unlessUnchanged } from "./source-hash.js";

writeComponentIndex();

await unlessUnchanged(UI_SOURCES, "lib", async () => {
  // Imported only now, because loading the compilers takes longer than checking the sources.
  const { writeLib } = await import("./write-lib.js");
  await writeLib();
});

// An editor finds the schema by its path, not through the package's exports.
copyFileSync("src/policy/core/format/policy.schema.json", "policy.schema.json");
