import { expect, test } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync, globSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { tarballPath } from "../../src/site/usage/downloads.ts";
import { inApps, run, save, usersNode } from "./test-support/apps.ts";

// What the guides use beside Upfront. A reader would have installed these.
const READERS_PACKAGES = [
  "@playwright",
  "ai",
  "zod",
  "valibot",
  "@valibot",
  "pg",
  "@modelcontextprotocol",
  "@types/node",
  "@types/pg",
];

const FENCE = /^( *)(`{3,})(?:tsx?|typescript)\b.*\n([^]*?)^\1\2$/gm;

const inDocs = (...parts) => inApps("vite-app/docs", ...parts);

test("compiles every TypeScript block of the docs against the installed package", async () => {
  const files = globSync(["README.md", "{content,skills}/**/*.{md,mdx}"]).flatMap((page) => {
    const text = readFileSync(page, "utf8");
    return [...text.matchAll(FENCE)].map(({ 0: block, 3: code, index }) => {
      // Padded, so that an error names the page and its line.
      const line = text.slice(0, index).split("\n").length;
      const file = `${page}.${line}.${/^\W*tsx/.test(block) ? "tsx" : "ts"}`;
      save(inDocs(file), "\n".repeat(line) + code);
      return file;
    });
  });
  expect(files.join()).toContain("custom-elements");

  for (const name of READERS_PACKAGES) {
    const link = inDocs("node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    if (!existsSync(link)) symlinkSync(resolve("node_modules", name), link, "junction");
  }
  const gate = inDocs("node_modules/upfront-gate");
  mkdirSync(gate, { recursive: true });
  await run(
    `tar -xzf "${resolve("dist", tarballPath("upfront-gate"))}" --strip-components=1`,
    gate,
  );

  const compilerOptions = {
    module: "nodenext",
    moduleDetection: "force",
    jsx: "react-jsx",
    types: ["node"],
    strict: true,
    verbatimModuleSyntax: true,
    skipLibCheck: true,
    noEmit: true,
  };
  save(inDocs("tsconfig.json"), JSON.stringify({ compilerOptions, files }));
  await run("npx tsc -p docs", inApps("vite-app"));
});

test("the shield guide's hook runs with no shell, in a folder with a space in its name", () => {
  const guide = readFileSync("content/policy/shield.mdx", "utf8");
  const block = (language) => guide.split(`\`\`\`${language}\n`)[1].split("```")[0];
  const project = inApps("my project");
  save(join(project, ".claude/skills/release-notes/SKILL.md"), block("md"));
  save(join(project, "state/capability-policy.json"), '{ "enabled": true }');
  symlinkSync(inApps("vite-app/node_modules"), join(project, "node_modules"), "junction");

  const [hook] = JSON.parse(block("json")).hooks.PreToolUse[0].hooks;
  const args = hook.args.map((argument) => argument.replace("${CLAUDE_PROJECT_DIR}", project));
  const send = (command) =>
    spawnSync(hook.command, args, {
      cwd: project,
      env: { ...process.env, ...usersNode, CLAUDE_PROJECT_DIR: project },
      input: JSON.stringify({ tool_name: "Bash", tool_input: { command } }),
      encoding: "utf8",
    });

  expect(send("git log")).toMatchObject({ status: 0, stderr: "" });
  expect(send("git log && git push")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Bash(git push *)"),
  });
});
