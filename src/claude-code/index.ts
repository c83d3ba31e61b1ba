import { checkSize, withoutByteOrderMark, type SourceFile } from "../policy/core/document.ts";
import { at, InputError } from "../policy/core/input-error.ts";
import { append } from "../policy/core/collections.ts";
import type { Host, Tool } from "../policy/core/model.ts";
import type { Folders, HostReader } from "../policy/readers/host-reader.ts";
import { assemble, type HostFiles } from "./assemble.ts";
import { BUILT_INS, LATER_BUILT_INS } from "./built-ins.ts";
import { frontmatterFields } from "./files/frontmatter.ts";
import { isSubagent, kindOf } from "./files/kind.ts";
import { listsNoTools, readMcpConfig } from "./files/mcp-config.ts";
import { readSettings } from "./files/settings.ts";
import { readSkill } from "./files/skill.ts";
import { readSubagent } from "./files/subagent.ts";
import { judgeCall } from "./judge/call.ts";
import { resolvePath, type Places } from "./match/paths.ts";
import { inHostNames } from "./policy-names.ts";
import { redact } from "./redact.ts";
import { describeSetup, rowsOfTool } from "./rows/describe.ts";
import type { Setup } from "./setup.ts";
import { readShieldPolicy } from "./shield/policy.ts";
import { asHostName, mcpParts } from "../policy/core/qualified-name.ts";
import { currentName } from "./tool-names.ts";

export const claudeCode: HostReader = {
  fileKinds: "Claude Code settings, a skill or a subagent",
  isHostFile,
  readHost,
  inHostNames,
};

/** Whether this is Claude Code settings, a skill, a subagent, `.mcp.json` or a shield policy. */
function isHostFile(file: SourceFile, json: unknown): boolean {
  return kindOf(file, json) !== undefined;
}

/** Reads all of one agent's Claude Code files together. `tools` are those of its MCP servers. */
export async function readHost(
  sources: readonly SourceFile[],
  tools: readonly Tool[],
  folders: Folders = {},
): Promise<{ host?: Host; warnings: string[] }> {
  const { places, absolute } = locate(sources, folders);
  const files: HostFiles = { settings: [], skills: [], servers: [] };
  for (const source of sources) await readInto(files, source, absolute(source.name), places);

  if (files.settings.length > 0 || files.skills.length > 0 || files.subagent) {
    const { setup, warnings } = assemble(files, tools, places);
    return { host: hostOf(setup), warnings };
  }
  const origin = files.shield ?? { file: sources[0]?.name ?? "" };
  const message = files.shield
    ? `This is a shield policy (the shield is ${files.shield.enabled ? "on" : "off"}), and it names no tools. Pass the SKILL.md whose list it enforces as well.`
    : listsNoTools(files.servers);
  if (tools.length === 0) throw new InputError(message, { file: origin.file });
  return { warnings: [at(origin, message)] };
}

/** The agent works in the project that holds its `.claude` folder, wherever this is run from. */
function locate(
  sources: readonly SourceFile[],
  { cwd = "/work/project", home = "/home/user" }: Folders,
): { places: Places; absolute(name: string): string } {
  const absolute = (name: string): string => resolvePath(name, { cwd, home });
  const roots = sources.flatMap(({ name }) => /^(.+?)\/\.claude\//.exec(absolute(name))?.[1] ?? []);
  const root = roots.find((folder) => folder !== absolute("~")) ?? cwd;
  return { places: { cwd: root, home, root }, absolute };
}

async function readInto(
  files: HostFiles,
  source: SourceFile,
  path: string,
  places: Places,
): Promise<void> {
  checkSize(source);
  const origin = { file: source.name };
  const kind = kindOf(source, valueOf(source));
  if (kind === "cursor") {
    throw new InputError(
      "These are Cursor's permissions, which look like Claude Code's but mean something else, so they were not read. Write the rules as a policy.",
      origin,
    );
  }
  if (kind === "mcp-config") {
    files.servers = [...files.servers, ...readMcpConfig(source)];
  } else if (kind === "shield") {
    if (files.shield)
      throw new InputError("The shield has one policy, and this is a second. Pass one.", origin);
    files.shield = { ...readShieldPolicy(source), ...origin };
  } else if (kind === "markdown") {
    const fields = frontmatterFields(source);
    if (!fields) {
      throw new InputError(
        "There is no frontmatter, so this is not a skill or a subagent. Begin the file with a line of ---.",
        { ...origin, line: 1 },
      );
    }
    const folders = {
      CLAUDE_SKILL_DIR: resolvePath(`${path}/..`, places),
      CLAUDE_PROJECT_DIR: places.root,
    };
    if (!isSubagent(source.name, fields))
      files.skills.push(await readSkill(source, fields, folders));
    else if (!files.subagent) files.subagent = await readSubagent(source, fields);
    else
      throw new InputError(
        "A statement is about one agent, and this is a second subagent. Pass one at a time.",
        origin,
      );
  } else {
    files.settings.push(readSettings(source, path, places));
  }
}

function valueOf({ text }: SourceFile): unknown {
  try {
    return JSON.parse(withoutByteOrderMark(text));
  } catch {
    return undefined;
  }
}

function hostOf(setup: Setup): Host {
  const builtIns = [...BUILT_INS].filter(
    ([name]) => !setup.listed.has(name) && !(name in LATER_BUILT_INS),
  );
  const listed = [...setup.listed.values()];
  const byOwnName = new Map<string | undefined, string[]>();
  for (const tool of listed) append(byOwnName, mcpParts(tool.name)?.tool, tool.name);
  const namesOf = (name: string): readonly string[] => {
    if (BUILT_INS.has(name) || setup.listed.has(name)) return [name];
    return byOwnName.get(asHostName(name)) ?? [currentName(name)];
  };
  return {
    name: "Claude Code",
    tools: [...builtIns.map(([name, { text }]) => ({ name, title: text })), ...listed],
    listedNames: setup.listedNames,
    namesOf,
    decide(name, input) {
      const { tier, reason, rule } = judgeCall(setup, namesOf(name)[0] ?? name, input);
      return { tier, reason, ...(rule && { rule }) };
    },
    describe: (overlay) => describeSetup(setup, overlay),
    describeTool: (name) => rowsOfTool(setup, name),
    rules: rulesOf(setup),
  };
}

function rulesOf(setup: Setup): Host["rules"] {
  const exceptions = setup.rules.all.flatMap(({ text, exceptions = [] }) =>
    exceptions.map((path) => redact(`${path} from ${text}`)),
  );
  const restrictions = Object.keys(setup.restrictions);
  return {
    // Left out when empty, so that the fingerprints of settings without them do not change.
    ...(exceptions.length > 0 && { exceptions: exceptions.sort() }),
    ...(restrictions.length > 0 && { restrictions: restrictions.sort() }),
    rules: setup.rules.all.map(({ tier, text }) => `${tier} ${redact(text)}`).sort(),
    mode: setup.mode.name,
    folders: setup.extraFolders.map(({ written }) => written),
    sandbox: setup.sandbox !== undefined,
    subagent: setup.subagent
      ? (setup.subagent.tools?.entries.map(({ text }) => text) ?? "all")
      : null,
    shield: setup.shield?.entries.map(({ text }) => text) ?? null,
    servers: setup.unlistedServers,
  };
}
