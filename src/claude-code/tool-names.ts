export const SHELL_TOOLS: readonly string[] = ["Bash", "Monitor", "PowerShell"];
export const READ_TOOLS: readonly string[] = ["Read", "Grep", "Glob", "LSP"];
export const EDIT_TOOLS: readonly string[] = ["Edit", "Write", "NotebookEdit"];

/** `Task` is the former name of `Agent`. */
export function currentName(tool: string): string {
  return tool === "Task" ? "Agent" : tool;
}

/** The tools that a rule with a pattern covers, when it names this one. */
export function familyOf(tool: string): readonly string[] {
  if (tool === "Bash") return ["Bash", "Monitor"];
  if (tool === "Read") return READ_TOOLS;
  return tool === "Edit" ? EDIT_TOOLS : [tool];
}
