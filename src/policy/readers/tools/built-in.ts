import type { Tool } from "../../core/model.ts";
import { fieldsOf, originOf, recordOf, textOf, type Entry } from "./entry.ts";

// The model APIs declare these by type alone, so there is no description to write a row from.
const KINDS: readonly [type: RegExp, description: string, runBy: "provider" | "app"][] = [
  [/^(web_search|google_search|enterprise_web_search)/, "Search the web", "provider"],
  [/^(web_fetch|url_context)/, "Read web pages", "provider"],
  [/^(file_search|retrieval)/, "Search your stored files", "provider"],
  [/^google_maps/, "Look up places on a map", "provider"],
  [/^code_(interpreter|execution)/, "Run code that it writes", "provider"],
  [/^image_generation/, "Create images", "provider"],
  [/^tool_search/, "Search for more tools to use", "provider"],
  [/^computer/, "Control a computer's mouse and keyboard", "app"],
  [/^browser_toolset/, "Control a web browser", "app"],
  [/^(bash|shell|local_shell)/, "Run any command on a computer", "app"],
  [/^text_editor/, "Read, create and edit files", "app"],
  [/^apply_patch/, "Create, edit and delete files", "app"],
  [/^memory/, "Save, change and delete its own notes", "app"],
];

/** A tool that a model API supplies. Those that it also runs never wait for the app. */
export function builtInTool(entry: Entry, type: string): Tool {
  const kind = type.replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase();
  const [, description, runBy] = KINDS.find(([pattern]) => pattern.test(kind)) ?? [];
  const name = textOf(fieldsOf(entry).name) ?? type;
  const tool: Tool = { name, description, origin: originOf(entry) };
  // OpenAI's shell is the app's to run, unless it is given one of the provider's containers.
  const isHosted = textOf(recordOf(fieldsOf(entry).environment)?.type)?.startsWith("container");
  if (runBy === "app" && !isHosted) return tool;
  const warning = runBy
    ? undefined
    : `"${name}" is of a type that this release does not know, so it is shown as run by the provider without asking.`;
  return { ...tool, approval: "auto", providerRun: true, warning };
}

/** Stands for the tools of a remote server that a request does not list. */
export function unlistedTools(entry: Entry, server: string, hasOthers: boolean): Tool {
  return {
    name: `${server}.*`,
    server,
    title: `Use ${hasOthers ? "any other" : "any"} tool that ${server.replace(/_/g, " ")} offers`,
    origin: originOf(entry),
    warning: `The tools of "${server}" are not all listed, so one row stands for the rest. Name the allowed ones to get a row for each.`,
  };
}
