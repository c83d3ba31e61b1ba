import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { main } from "./main.ts";
import { useCommand } from "./test-support/command.ts";

const corpus = process.env.UPFRONT_CORPUS;

const filesIn = (folder) =>
  corpus ? readdirSync(join(corpus, folder)).map((name) => `${folder}/${name}`) : [];
const read = (file) => readFileSync(join(corpus, file), "utf8");

/** The files that hold no tools or rules, with the cause that the message must name. */
const REFUSED = {
  "functions/openai-responses-support-agent.needs-confirmation.json": "is only a name",
  "mcp-config/project.mcp.json": "lists no tools",
  "shield/hydra-capability-policy.example.json": "names no tools",
};

/** Runs the command in this process, since starting one for each file would take most of the time. */
async function run(...args) {
  const outputs = ["log", "error"].map((name) => vi.spyOn(console, name).mockReturnValue());
  const status = await main(args);
  const [stdout, stderr] = outputs.map(({ mock }) => mock.calls.flat().join("\n"));
  vi.restoreAllMocks();
  return { status, stdout, stderr };
}

async function statement(...files) {
  const { status, stdout, stderr } = await run("statement", ...files, "--json");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

describe.skipIf(!corpus)("the command on real files", () => {
  const upfront = useCommand();
  beforeAll(() => {
    const start = process.cwd();
    process.chdir(corpus);
    return () => process.chdir(start);
  });

  test.each(Object.entries(REFUSED))("%s is refused with its cause", async (file, cause) => {
    const { status, stderr } = await run("statement", file);
    expect(stderr).toContain(file);
    expect(stderr).toContain(cause);
    expect(status).toBe(2);
  });

  test.each(filesIn("mcp"))("%s has a row for each tool, before and after init", async (file) => {
    const offered = JSON.parse(read(file)).tools.filter(
      ({ _meta }) => _meta?.ui?.visibility?.includes("model") ?? true,
    );
    const rowOfEach = ({ capabilities }) =>
      offered.map(({ name }) =>
        capabilities.find(({ toolId, toolIds = [toolId] }) => toolIds.includes(name)),
      );
    const withoutPolicy = await statement(file);
    const bare = rowOfEach(withoutPolicy);
    expect(withoutPolicy.source.toolCount).toBe(offered.length);
    expect(bare.map(({ tier }) => tier)).toEqual(offered.map(() => "ask"));

    const draft = join(upfront.folder(), "policy.yaml");
    expect((await run("init", file, "--out", draft)).status).toBe(0);
    const drafted = rowOfEach(await statement(file, draft));
    expect(drafted.map(({ text }) => text)).toEqual(bare.map(({ text }) => text));
    drafted.forEach(({ tier }, index) => {
      expect(offered[index].annotations?.readOnlyHint ? ["auto", "ask"] : ["ask"]).toContain(tier);
    });
  });

  test.each(filesIn("functions").filter((file) => !REFUSED[file]))(
    "%s gives its tools",
    async (file) => {
      const { capabilities, source } = await statement(file);
      expect(source.toolCount).toBeGreaterThan(0);
      expect(capabilities).toHaveLength(source.toolCount);
      for (const { toolId } of capabilities) expect(read(file)).toContain(`"${toolId}"`);
      expect(JSON.stringify(capabilities)).not.toContain("custom-header-value");
    },
  );

  test.each(filesIn("settings"))("%s has never rows only if it denies something", async (file) => {
    const denies = JSON.parse(read(file)).permissions.deny?.length > 0;
    const tiers = (await statement(file)).capabilities.map(({ tier }) => tier);
    expect(tiers).toContain("auto");
    if (!denies) expect(tiers).not.toContain("never");
  });

  test.each(filesIn("skills"))("%s has no never row, since no shield is on", async (file) => {
    const tiers = new Set((await statement(file)).capabilities.map(({ tier }) => tier));
    expect(tiers).toEqual(new Set(["auto", "ask"]));
  });

  test.each(filesIn("agents"))("%s can run commands only if its list says so", async (file) => {
    const list = /^tools:.*/m.exec(read(file))?.[0];
    const rows = (await statement(file)).capabilities.filter(({ tier }) => tier !== "never");
    expect(rows.some(({ toolId }) => toolId === "Bash")).toBe(!list || /\bBash\b/.test(list));
  });

  test.each([...filesIn("settings").slice(0, 3), "mcp/github.json", "skills/comma.md"])(
    "a contract of %s passes its own check, in the built command",
    (file) => {
      const dir = upfront.folder();
      expect(upfront.run(["contract", file, "--dir", dir], { cwd: corpus }).status).toBe(0);
      expect(upfront.run(["contract", "--check", "--dir", dir], { cwd: corpus }).status).toBe(0);
    },
  );
});
