import type { SourceFile } from "../core/document.ts";
import type { Policy } from "../core/format/types.ts";
import type { Host, Tool } from "../core/model.ts";

/** The absolute folders that file names, path rules and the paths in calls are relative to. */
export interface Folders {
  cwd?: string;
  home?: string;
}

/** Reads the files of one agent host. The public entry says which host that is. */
export interface HostReader {
  /** Its kinds of file, as the end of a sentence that lists what can be read. */
  fileKinds: string;
  isHostFile(file: SourceFile, json: unknown): boolean;
  /** Reads all of one agent's files together. `tools` are those of its MCP servers. */
  readHost(
    files: readonly SourceFile[],
    tools: readonly Tool[],
    folders: Folders,
  ): Promise<{ host?: Host; warnings: string[] }>;
  /** The same policy, with each tool called what the host calls it. */
  inHostNames(policy: Policy, host: Host): Policy;
}

/** Called only when a file may be the host's, so that a browser loads its parsers only then. */
export type LoadHostReader = () => Promise<HostReader>;
