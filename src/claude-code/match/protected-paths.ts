// What Claude Code's documentation lists as protected: no allow rule covers a write to these.

const FOLDERS = ".git .config/git .vscode .idea .husky .cargo .devcontainer .yarn .mvn .claude";
const FILES = `.gitconfig .gitmodules .bashrc .bash_profile .bash_login .bash_aliases .bash_logout
  .zshrc .zprofile .zshenv .zlogin .zlogout .profile .envrc .npmrc .yarnrc .yarnrc.yml .pnp.cjs
  .pnp.loader.mjs .pnpmfile.cjs bunfig.toml .bunfig.toml .bazelrc .bazelversion .bazeliskrc
  .pre-commit-config.yaml lefthook.yml lefthook.yaml .lefthook.yml .lefthook.yaml
  gradle-wrapper.properties maven-wrapper.properties .devcontainer.json .ripgreprc
  pyrightconfig.json .mcp.json .claude.json`;

export function isProtectedPath(path: string): boolean {
  const folders = `${path}/`.replaceAll("/.claude/worktrees/", "/");
  return (
    FOLDERS.split(" ").some((folder) => folders.includes(`/${folder}/`)) ||
    FILES.split(/\s+/).some((file) => path.endsWith(`/${file}`))
  );
}
