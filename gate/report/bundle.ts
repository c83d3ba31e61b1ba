import { build } from "esbuild";
import { join } from "node:path";

/** The report's script and styles. Packing replaces this module with one that returns its result. */
export async function bundleApp(): Promise<{ js: string; css: string }> {
  const { outputFiles } = await build({
    entryPoints: ["app/main.tsx", "app/main.css"].map((file) => join(import.meta.dirname, file)),
    outdir: "unwritten",
    write: false,
    bundle: true,
    minify: true,
    format: "iife",
    jsx: "automatic",
    loader: { ".woff2": "dataurl" },
    logLevel: "error",
  });
  const built = (type: string) => outputFiles.find(({ path }) => path.endsWith(type))?.text ?? "";
  return { js: built(".js"), css: built(".css") };
}
