import { homedir } from "node:os";
import { resolve } from "node:path";
import type { SourceFile } from "../policy/core/document.ts";
import type { Agent } from "../policy/core/model.ts";
import { readAgent } from "../policy/index.ts";
import { fromToolList } from "../policy/readers/tools/tool-list.ts";
import { readSource } from "./files.ts";
import { usageError, type Sources } from "./flags.ts";
import { listTools } from "./server.ts";

/** The agent that a command's files and live server make together. */
export async function loadAgent(command: string, { paths, server }: Sources): Promise<Agent> {
  if (paths.length === 0 && !server) throw usageError(command, "Name a file or a live server.");
  const files: SourceFile[] = [];
  const distinct = new Map(paths.map((path) => [resolve(path), path]));
  for (const path of distinct.values()) files.push(await readSource(path));
  const folders = { cwd: process.cwd(), home: homedir() };
  if (!server) return readAgent(files, folders);

  const tools = fromToolList(await listTools(server)).map((tool) => ({
    ...tool,
    server: server.name,
  }));
  return readAgent(files, { ...folders, tools });
}
