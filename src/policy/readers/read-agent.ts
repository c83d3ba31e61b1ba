import { defineAgent } from "../core/agent.ts";
import { patternWords } from "../core/engine/limit-words.ts";
import { mergePolicies } from "../core/format/merge.ts";
import { toolNamesOf } from "../core/format/reach.ts";
import type { Policy } from "../core/format/types.ts";
import type { SourceFile } from "../core/document.ts";
import { at, InputError } from "../core/input-error.ts";
import type { Agent, Tool } from "../core/model.ts";
import type { LoadHostReader } from "./host-reader.ts";
import { recognise } from "./recognise.ts";

export interface ReadAgentOptions {
  /** Tools from elsewhere, such as a live server, to add to those in the files. */
  tools?: readonly Tool[];
  /** The absolute folder that file names and a host's path rules are relative to. */
  cwd?: string;
  /** The absolute folder that `~` stands for in those rules. */
  home?: string;
}

/** `readAgent`, for whichever host it is given. */
export async function readAgentFiles(
  files: readonly SourceFile[],
  { tools: given, cwd, home }: ReadAgentOptions,
  loadHostReader: LoadHostReader,
): Promise<Agent> {
  const isFile = (file: SourceFile): boolean =>
    typeof file?.name === "string" && typeof file.text === "string";
  if (!Array.isArray(files) || !files.every(isFile)) {
    throw new InputError(
      'readAgent opens no file, so nothing was read. Pass a list of { name, text }, each read as "utf8".',
    );
  }
  const lists = given ? [given] : [];
  const policies: Policy[] = [];
  const hostFiles: SourceFile[] = [];
  let warnings: string[] = [];

  for (const file of files) {
    const found = await recognise(file, loadHostReader);
    if ("policy" in found) policies.push(found.policy);
    else if ("hostFile" in found) hostFiles.push(found.hostFile);
    else {
      lists.push(found.tools);
      if (found.tools.length === 0)
        warnings.push(at({ file: file.name }, "The list contains no tools."));
    }
  }

  const [tools, policy] = [lists.flat(), mergePolicies(policies)];
  if (hostFiles.length > 0) {
    const { inHostNames, readHost } = await loadHostReader();
    const { host, warnings: hostWarnings } = await readHost(hostFiles, tools, { cwd, home });
    warnings = warnings.concat(hostWarnings);
    if (host) {
      return defineAgent({ tools, policy: policy && inHostNames(policy, host), host, warnings });
    }
  }
  if (policy && lists.length === 0) {
    warnings.push(
      "No tool list was given, so the rows are of the tools that the policy names, and the agent may have others. Add its tool list.",
    );
    return {
      ...defineAgent({ tools: toolsNamedIn(policy), policy, warnings }),
      hasUnlistedTools: true,
    };
  }
  return defineAgent({ tools, policy, warnings });
}

/** With no tool list, the safe reading is that every tool which the policy names exists. */
function toolsNamedIn({ rules = [], capabilities = {}, default: rest = "never" }: Policy): Tool[] {
  const names = new Set([...rules.flatMap(toolNamesOf), ...Object.keys(capabilities)]);
  if (rest !== "never") names.add("*");
  for (const [name, { noTool, disposition }] of Object.entries(capabilities)) {
    if (noTool || disposition === "control_plane_owned") names.delete(name);
  }
  return [...names].map((name) => {
    if (!name.includes("*")) return { name };
    const which = name === "*" ? "other tool" : `tool whose name ${patternWords([name], false)}`;
    return { name, title: `Use any ${which}` };
  });
}
