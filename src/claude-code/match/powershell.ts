/** PowerShell's own short names for the commands that rules most often name. */
const ALIASES: Readonly<Record<string, string>> = {
  "remove-item": "rm ri del erase rd rmdir",
  "get-childitem": "ls dir gci",
  "get-content": "cat gc type",
  "copy-item": "cp copy cpi",
  "move-item": "mv move mi",
  "rename-item": "ren rni",
  "new-item": "ni",
  "set-location": "cd chdir sl",
  "stop-process": "kill spps",
  "start-process": "start saps",
  "invoke-expression": "iex",
  "invoke-webrequest": "iwr",
  "invoke-restmethod": "irm",
};

/** A PowerShell command or pattern as Claude Code compares it: in lower case, with no alias. */
export function canonicalPowerShell(command: string): string {
  return command.toLowerCase().replace(/^[a-z]+(?= |:\*$|$)/, (name) => {
    const entry = Object.entries(ALIASES).find(([, short]) => short.split(" ").includes(name));
    return entry?.[0] ?? name;
  });
}
