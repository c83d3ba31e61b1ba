import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export interface FoundSkill {
  file: string;
  by: "--skill" | "CLAUDE_SKILL_PATH" | "latest change";
  /** False when the skill was named and is not there. */
  exists: boolean;
}

const LEVELS = 6;
/** Installing the skill that explains the shield must not make it the active one. */
const EXPLAINER = "upfront-shield";

/** No field of the host's event names the active skill, so it is named to us or guessed. */
export function findSkill(
  flag: string | undefined,
  cwd: string,
  home: string,
): FoundSkill | undefined {
  const named = flag ?? process.env.CLAUDE_SKILL_PATH;
  if (named) {
    const file = resolve(named, isFolder(named) ? "SKILL.md" : "");
    const by = flag === undefined ? "CLAUDE_SKILL_PATH" : "--skill";
    return { file, by, exists: existsSync(file) };
  }

  let latest: { file: string; changed: number } | undefined;
  for (const file of projectFolders(cwd, home).flatMap(skillFilesIn)) {
    const changed = existsSync(file) ? statSync(file).mtimeMs : -Infinity;
    if (changed > (latest?.changed ?? -Infinity)) latest = { file, changed };
  }
  return latest && { file: latest.file, by: "latest change", exists: true };
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The working folder and its parents, up to the top of the repository and short of home. */
function projectFolders(cwd: string, home: string): string[] {
  const folders = [cwd];
  for (let folder = cwd; folders.length < LEVELS; folders.push(folder)) {
    const isTop = folder === process.env.CLAUDE_PROJECT_DIR || existsSync(join(folder, ".git"));
    folder = dirname(folder);
    if (isTop || folder === home || folder === dirname(folder)) break;
  }
  // Otherwise the agent could escape its skill with `cd`, into a submodule or another folder.
  const project = process.env.CLAUDE_PROJECT_DIR;
  return project && !folders.includes(project) ? [...folders, project] : folders;
}

function skillFilesIn(folder: string): string[] {
  const skillFolders = [join(folder, ".claude", "skills"), join(folder, "skills")]
    .filter(isFolder)
    .flatMap((skills) =>
      readdirSync(skills)
        .filter((name) => name !== EXPLAINER)
        .map((name) => join(skills, name)),
    );
  return [folder, ...skillFolders].map((skill) => join(skill, "SKILL.md"));
}
