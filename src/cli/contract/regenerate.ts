import { existsSync } from "node:fs";
import { join } from "node:path";
import { claudeCodeFormat } from "../../claude-code/contract-rules.ts";
import { buildContract, type BuiltContract } from "../../policy/contract/build.ts";
import {
  JSON_FILE,
  MARKDOWN_FILE,
  NOTICE,
  SNAPSHOT_FILE,
  type Contract,
} from "../../policy/contract/format.ts";
import { moreFreedom } from "../../policy/contract/freedom.ts";
import { toMarkdown } from "../../policy/contract/markdown.ts";
import type { SourceFile } from "../../policy/core/document.ts";
import { InputError } from "../../policy/core/input-error.ts";
import { parseJson } from "../../policy/readers/json.ts";
import type { Tool } from "../../policy/core/model.ts";
import { readToolList } from "../../policy/readers/tools/tool-list.ts";
import { readSource } from "../files.ts";
import { listTools, type Server } from "../server.ts";
import { printableJson } from "../terminal.ts";
import { readSources } from "./sources.ts";

export interface Request {
  folder: string;
  /** Named from the folder. */
  sources: string[];
  server: Server | undefined;
  stored: Contract | undefined;
}

export interface Regenerated extends BuiltContract {
  /** The text of each generated file, by name. */
  files: Map<string, string>;
  moreFreedom: string[];
}

export async function readIfPresent(folder: string, name: string): Promise<SourceFile | undefined> {
  const path = join(folder, name);
  return existsSync(path) ? readSource(path, name) : undefined;
}

async function takeSnapshot(server: Server): Promise<SourceFile> {
  // Servers need not keep an order, and a new one is not drift.
  const tools = (await listTools(server)).sort((a, b) => (a.name < b.name ? -1 : 1));
  return { name: SNAPSHOT_FILE, text: `${printableJson({ $comment: NOTICE, tools })}\n` };
}

function toolsIn(snapshot: SourceFile, server: string | undefined): Tool[] {
  const tools = readToolList(parseJson(snapshot));
  if (tools) return tools.map((tool) => ({ ...tool, server }));
  throw new InputError('It lists no tools. Run "upfront contract" with the server to rewrite it.', {
    file: snapshot.name,
  });
}

/** The contract that the sources give now, and how it frees the agent beside the stored one. */
export async function regenerate({
  folder,
  sources,
  server,
  stored,
}: Request): Promise<Regenerated> {
  const named = sources.filter((name) => name !== SNAPSHOT_FILE);
  let snapshot = server && (await takeSnapshot(server));
  if (named.length < sources.length)
    snapshot ??= await readSource(join(folder, SNAPSHOT_FILE), SNAPSHOT_FILE);
  const serverName = snapshot && (server?.name ?? stored?.server);

  const read = await readSources(folder, named, snapshot && toolsIn(snapshot, serverName));
  if (snapshot && read.agent.host && !serverName) {
    throw new InputError(
      "Claude Code's rules name a server by its key in your configuration. Pass that key with --server NAME.",
    );
  }
  const context = { now: Date.now() };
  const built = buildContract(
    { ...read, sources: snapshot ? [SNAPSHOT_FILE, ...named] : named, server: serverName },
    context,
    claudeCodeFormat,
  );
  if (snapshot && !server) {
    built.warnings.push(
      `The server's tools were read from ${SNAPSHOT_FILE}. To ask the server itself, add its command after "--", or its --url.`,
    );
  }

  const files = new Map([
    [MARKDOWN_FILE, toMarkdown(built.contract)],
    [JSON_FILE, `${printableJson(built.contract)}\n`],
  ]);
  if (snapshot && server) files.set(SNAPSHOT_FILE, snapshot.text);
  const freer = stored
    ? moreFreedom(stored, built.contract, read.agent, context, claudeCodeFormat)
    : [];
  return { ...built, files, moreFreedom: freer };
}
