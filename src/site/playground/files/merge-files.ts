import { InputError, type SourceFile, type Tool } from "upfront-ui/policy";
import type { Recognised } from "../../../policy/readers/recognise.ts";
import { freeId, type Draft, type DraftFile, type EarlierTool } from "../draft.ts";
import { toolDigest } from "../review/review-comments.ts";
import { reviewedRowsOf } from "../review/row-history.ts";
import { counted } from "../words.ts";
import { isExamplePolicy, isExampleTools, isUntouchedExample } from "./example.ts";
import { agentOf, contentsOf, readFiles } from "./read-files.ts";

/** Pasted text has no name. */
export type Incoming = Pick<SourceFile, "text"> & { name?: string };

export interface Merged {
  changes: Pick<Draft, "files" | "earlierTools" | "reviewedRows">;
  report: string;
  /** If a file could either replace another or be added beside it: a label for the other choice. */
  alternative?: string;
}

interface Known {
  file: DraftFile;
  kind: "tools" | "policy" | "host" | "unreadable";
  tools: readonly Tool[];
}

function knownAs(file: DraftFile, contents?: Recognised): Known {
  if (!contents) return { file, kind: "unreadable", tools: [] };
  if ("tools" in contents) return { file, kind: "tools", tools: contents.tools };
  return { file, kind: "policy" in contents ? "policy" : "host", tools: [] };
}

/** Two servers may share a tool name such as `search`, but two versions of one share most names. */
function isSameServer(a: Known, b: Known): boolean {
  const names = new Set(a.tools.map(({ name }) => name));
  const shared = b.tools.filter(({ name }) => names.has(name)).length;
  return shared > Math.min(a.tools.length, b.tools.length) / 2;
}

/** The file that `next` may be a newer version of, and whether it most likely is. */
function olderVersionOf(next: Known, present: readonly Known[]): [Known | undefined, boolean] {
  const server = present.find((it) => isSameServer(it, next));
  if (server) return [server, true];
  const sameName = present.find(({ file }) => file.name === next.file.name);
  if (sameName?.kind === "unreadable") return [sameName, true];
  // Settings files in different folders have the same name, and all of them apply.
  if (sameName?.kind === next.kind) return [sameName, next.kind === "policy"];
  return [present.find(({ kind }) => kind === "policy" && next.kind === "policy"), false];
}

/** A duplicate name gets a numbered folder, because the name itself can identify a server. */
function freeName(name: string, present: readonly Known[]): string {
  let free = name;
  for (let copy = 2; present.some(({ file }) => file.name === free); copy++)
    free = `${copy}/${name}`;
  return free;
}

function nameForPasted({ kind, file: { text } }: Known): string {
  const ending = /^\s*[[{]/.test(text) ? "json" : "yaml";
  if (kind === "host") return ending === "json" ? "pasted.json" : "pasted.md";
  return `${kind === "tools" ? "tools" : "upfront.policy"}.${ending}`;
}

async function check({ name, text }: Incoming, id: string): Promise<Known> {
  const file = { id, name: name ?? "Pasted text", text };
  const known = knownAs(file, await contentsOf(file));
  if (known.kind === "tools" && known.tools.length === 0) {
    throw new InputError("The list contains no tools.", { file: file.name });
  }
  return name ? known : { ...known, file: { ...file, name: nameForPasted(known) } };
}

/** Removes the example, so that its rules do not apply to a person's own tools, unless they are editing it. */
function withoutExample(present: readonly Known[], incoming: readonly Known[]): Known[] {
  const shop = present.find(({ file }) => isExampleTools(file));
  const lists = incoming.filter(({ kind }) => kind === "tools");
  if (shop && lists.some((list) => isSameServer(shop, list))) return [...present];
  const isEdited = present.some(({ file }) => isExamplePolicy(file) && !isUntouchedExample(file));
  if (isEdited && lists.length === 0) return [...present];
  return present.filter(
    ({ file }) => !isUntouchedExample(file) && !(shop && isExamplePolicy(file)),
  );
}

function compare(older: Known, newer: Known): { changed: EarlierTool[]; summary: string } {
  const digests = new Map(newer.tools.map((tool) => [tool.name, toolDigest(tool)]));
  const kept = older.tools.filter(({ name }) => digests.has(name));
  const changed = kept
    .map((tool) => ({ name: tool.name, description: tool.description, stamp: toolDigest(tool) }))
    .filter(({ name, stamp }) => digests.get(name) !== stamp);
  const [added, gone] = [newer, older].map(({ tools }) => tools.length - kept.length);
  return { changed, summary: `: ${added} new, ${changed.length} changed, ${gone} removed` };
}

/** The draft's files with these added. If one of them can't be read, it throws and adds none. */
export async function mergeFiles(
  draft: Draft,
  given: readonly Incoming[],
  takesAlternative = false,
): Promise<Merged> {
  const incoming: Known[] = [];
  for (const it of given) {
    incoming.push(
      await check(it, freeId("file", [...draft.files, ...incoming.map(({ file }) => file)])),
    );
  }
  const before = await Promise.all(
    draft.files.map(async (file) => knownAs(file, await contentsOf(file).catch(() => undefined))),
  );
  const present = withoutExample(before, incoming);
  const hadExample = present.length < before.length;
  const reports: string[] = [];
  let { earlierTools } = draft;
  let alternative: string | undefined;

  for (const [index, next] of incoming.entries()) {
    const duplicate = present.find(({ file }) => file.text === next.file.text);
    if (duplicate) {
      reports.push(`${duplicate.file.name} is already here.`);
      continue;
    }
    // Files that are added together never replace each other.
    const [older, isNewer] = olderVersionOf(
      next,
      present.filter((it) => before.includes(it)),
    );
    if (older && isNewer !== takesAlternative) {
      const others = present.filter((it) => it !== older);
      const name = freeName(given[index]?.name ?? older.file.name, others);
      present[present.indexOf(older)] = { ...next, file: { ...next.file, name } };
      const { changed, summary } = compare(older, next);
      const noted = new Set(earlierTools?.map((tool) => tool.name));
      earlierTools = [...(earlierTools ?? []), ...changed.filter((tool) => !noted.has(tool.name))];
      reports.push(`Replaced ${older.file.name}${next.kind === "tools" ? summary : ""}.`);
      alternative = "Keep both";
    } else {
      const name = freeName(next.file.name, present);
      present.push({ ...next, file: { ...next.file, name } });
      const count = next.kind === "tools" ? ` (${counted(next.tools.length, "tool")})` : "";
      reports.push(`Added ${name}${count}${older ? `, beside ${older.file.name}` : ""}.`);
      if (older) alternative = `Replace ${older.file.name}`;
    }
  }

  if (hadExample) reports.push("The example's files were removed.");

  const files = present.map(({ file }) => file);
  // Some errors in a host's files appear only when the files are read together.
  await agentOf(files).catch((error: unknown) => {
    const name = error instanceof InputError ? error.origin?.file : undefined;
    const wasThere = draft.files.some((file) => file.name === name && files.includes(file));
    if (!wasThere) throw error;
  });
  const { review } = hadExample ? {} : await readFiles(draft);
  return {
    changes: { files, earlierTools, reviewedRows: reviewedRowsOf(draft, review) },
    report: reports.join(" "),
    alternative: given.length === 1 && !takesAlternative ? alternative : undefined,
  };
}
