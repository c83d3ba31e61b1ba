import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const BRANCH = "visual-review-pictures";
const SUBJECT = "Pictures for the comments on open pull requests";
const ATTEMPTS = 3;

export interface Remote {
  url: string;
  token?: string | undefined;
}

interface Publication {
  remote: Remote;
  pull: number;
  /** They replace this pull request's earlier pictures. */
  pictures: { name: string; bytes: Buffer }[];
  /** The pictures of every other pull request are removed. */
  listOpenPulls: () => Promise<number[]>;
}

/** Keeps pictures on a branch that is always one commit with no parent, so history does not grow. */
export async function publishPictures(publication: Publication): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    const folder = mkdtempSync(join(tmpdir(), "upfront-pictures-"));
    try {
      return await replaceBranch(folder, publication);
    } catch (error) {
      // Another pull request's run may have pushed first.
      if (attempt === ATTEMPTS) throw error;
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }
}

async function replaceBranch(
  folder: string,
  { remote, pull, pictures, listOpenPulls }: Publication,
): Promise<void> {
  const git = gitIn(folder, remote.token);
  const ref = `refs/heads/${BRANCH}`;
  git("init", "--quiet");
  let old = "";
  if (git("ls-remote", remote.url, ref)) {
    git("fetch", "--quiet", "--depth=1", remote.url, ref);
    if (git("log", "-1", "--format=%s", "FETCH_HEAD") !== SUBJECT) {
      throw new Error(`The branch ${BRANCH} contains someone's work, so it was left alone.`);
    }
    old = git("rev-parse", "FETCH_HEAD");
    git("read-tree", "--reset", "-u", old);
  } else if (pictures.length === 0) return;

  // Asked after the fetch, so that a pull request whose pictures are on the branch is not missed.
  const others = (await listOpenPulls()).filter((number) => number !== pull).map(String);
  for (const name of readdirSync(folder)) {
    if (name !== ".git" && !others.includes(name)) rmSync(join(folder, name), { recursive: true });
  }
  mkdirSync(join(folder, `${pull}`));
  for (const { name, bytes } of pictures) writeFileSync(join(folder, `${pull}`, name), bytes);

  git("add", "--all", "--force");
  const tree = git("write-tree");
  if (old && tree === git("rev-parse", `${old}^{tree}`)) return;
  const commit = git("commit-tree", "-m", SUBJECT, tree);
  git("push", "--quiet", `--force-with-lease=${ref}:${old}`, remote.url, `${commit}:${ref}`);
}

function gitIn(folder: string, token: string | undefined): (...args: string[]) => string {
  const author = [
    "-c",
    "user.name=github-actions[bot]",
    "-c",
    "user.email=github-actions[bot]@users.noreply.github.com",
  ];
  // In the environment, the token is in no command line that an error could print.
  const credentials = token && {
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: "http.extraHeader",
    GIT_CONFIG_VALUE_0: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
  };
  const env = { ...process.env, GIT_TERMINAL_PROMPT: "0", ...credentials };
  return (...args) =>
    execFileSync("git", [...author, ...args], {
      cwd: folder,
      env,
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
}
