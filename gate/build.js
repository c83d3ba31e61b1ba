// `npm pack` runs this, since Node does not run TypeScript from node_modules. It must work on Node 20.
import { createJiti } from "jiti";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import ts from "typescript";

process.chdir(import.meta.dirname);
rmSync("lib", { recursive: true, force: true });

const notShipped = [
  "node_modules",
  "report/app",
  "**/{fixtures,test-support}",
  "**/*.{test,spec}.*",
];

const { diagnostics } = ts
  .createProgram(globSync("**/*.ts", { ignore: notShipped }), {
    rootDir: ".",
    outDir: "lib",
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    strict: true,
    declaration: true,
    rewriteRelativeImportExtensions: true,
    verbatimModuleSyntax: true,
    // The project's lint step checks the types.
    noCheck: true,
  })
  .emit();
if (diagnostics.length > 0) {
  throw new Error(
    diagnostics.map((it) => ts.flattenDiagnosticMessageText(it.messageText, "\n")).join("\n"),
  );
}

for (const file of globSync("*/**/*.conf", { ignore: notShipped })) cpSync(file, `lib/${file}`);

// With the report's app built ahead, the package needs no bundler, React or fonts for it.
const { bundleApp } = /** @type {typeof import("./report/bundle.ts")} */ (
  await createJiti(import.meta.url).import("./report/bundle.ts")
);
const app = JSON.stringify(await bundleApp());
writeFileSync("lib/report/bundle.js", `export const bundleApp = async () => (${app});\n`);
