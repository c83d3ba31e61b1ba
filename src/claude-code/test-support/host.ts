import { readHost } from "../index.ts";

const FOLDERS = { cwd: "/work/app", home: "/home/ada" };
export const SHIELD_ON = { "state/capability-policy.json": { enabled: true } };

/** Reads files by name. Anything but text is written as indented JSON. */
export async function load(files: Record<string, unknown>, tools = []) {
  const sources = Object.entries(files).map(([name, content]) => ({
    name,
    text: typeof content === "string" ? content : JSON.stringify(content, null, 2),
  }));
  const { host, warnings } = await readHost(sources, tools, FOLDERS);
  const description = host.describe();
  return {
    host,
    rows: description.rows,
    warnings: [...warnings, ...description.warnings],
    tier: (tool, input = {}) => host.decide(tool, input).tier,
    bash: (command) => host.decide("Bash", { command }).tier,
    /** The rows of a tier, each as "text | limit". */
    said: (tier) =>
      description.rows
        .filter((row) => row.tier === tier)
        .map(({ text, limit }) => (limit ? `${text} | ${limit}` : text)),
  };
}

/** Project settings in default mode, unless they say otherwise. */
export function settings(permissions: object, rest: object = {}) {
  return {
    ".claude/settings.json": { permissions: { defaultMode: "default", ...permissions }, ...rest },
  };
}

export function userSettings(permissions: object) {
  return { [`${FOLDERS.home}/.claude/settings.json`]: { permissions } };
}

export function skill(tools: string) {
  return {
    "notes/SKILL.md": `---\nname: notes\ndescription: Drafts notes.\nallowed-tools: ${tools}\n---\n`,
  };
}
