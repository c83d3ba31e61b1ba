import { InputError, type SourceFile, type Tool } from "upfront-ui/policy";
import type { Recognised } from "../../../policy/readers/recognise.ts";
import { freeId, type Draft, type DraftFile, type EarlierTool } from "../draft.ts";
import { stampOf } from "../review/stamps.ts";
import { counted } from "../words.ts";
import { isExamplePolicy, isExampleTools, isUntouchedExample } from "./example.ts";
import { agentOf, contentsOf } from "./read-files.ts";

/** Pasted text has no name. */
export type Incoming = Pick<SourceFile, "text"> & { name?: string };

export interface Merged {
  changes: Pick<Draft, "files" | "earlierTools">;
  report: string;
  /** Where a file could either replace another or join it: a name for the way not taken. */
  otherWay?: string;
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

/** Two servers may share a name such as `search`. Two versions of one share most. */
function isSameServer(a: Known, b: Known): boolean {
  const names = new Set(a.tools.map(({ name }) => name));
  const shared = b.tools.filter(({ name }) => names.has(name)).length;
  return shared > Math.min(a.tools.length, b.tools.length) / 2;
}

/** The file that `next` may be a newer version of, and whether it most likely is. */
function rivalOf(next: Known, present: readonly Known[]): [Known | undefined, boolean] {
  const server = present.find((it) => isSameServer(it, next));
  if (server) return [server, true];
  const namesake = present.find(({ file }) => file.name === next.file.name);
  if (namesake?.kind === "unreadable") return [namesake, true];
  // Settings of one name come from several folders, and all of them hold.
  if (namesake?.kind === next.kind) return [namesake, next.kind === "policy"];
  return [present.find(({ kind }) => kind === "policy" && next.kind === "policy"), false];
}

/** A number goes in a folder, because a file's own name can say what it is. */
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
    throw new InputError("The list holds no tools.", { file: file.name });
  }
  return name ? known : { ...known, file: { ...file, name: nameForPasted(known) } };
}

/** The shop's rules must not judge someone's own tools. Work on the shop itself keeps them. */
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
  const stamps = new Map(newer.tools.map((tool) => [tool.name, stampOf(tool)]));
  const kept = older.tools.filter(({ name }) => stamps.has(name));
  const changed = kept
    .map((tool) => ({ name: tool.name, description: tool.description, stamp: stampOf(tool) }))
    .filter(({ name, stamp }) => stamps.get(name) !== stamp);
  const [added, gone] = [newer, older].map(({ tools }) => tools.length - kept.length);
  return { changed, summary: `: ${added} new, ${changed.length} changed, ${gone} gone` };
}

/** The draft's files with these brought in. It throws if one cannot be read, and then adds none. */
export async function mergeFiles(
  draft: Draft,
  given: readonly Incoming[],
  takesOtherWay = false,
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
  let otherWay: string | undefined;

  for (const [index, next] of incoming.entries()) {
    const twin = present.find(({ file }) => file.text === next.file.text);
    if (twin) {
      reports.push(`${twin.file.name} is already here.`);
      continue;
    }
    // Files that come together are meant together.
    const [rival, isNewer] = rivalOf(
      next,
      present.filter((it) => before.includes(it)),
    );
    if (rival && isNewer !== takesOtherWay) {
      const others = present.filter((it) => it !== rival);
      const name = freeName(given[index]?.name ?? rival.file.name, others);
      present[present.indexOf(rival)] = { ...next, file: { ...next.file, name } };
      const { changed, summary } = compare(rival, next);
      const noted = new Set(earlierTools?.map((tool) => tool.name));
      earlierTools = [...(earlierTools ?? []), ...changed.filter((tool) => !noted.has(tool.name))];
      reports.push(`Replaced ${rival.file.name}${next.kind === "tools" ? summary : ""}.`);
      otherWay = "Keep both";
    } else {
      const name = freeName(next.file.name, present);
      present.push({ ...next, file: { ...next.file, name } });
      const count = next.kind === "tools" ? ` (${counted(next.tools.length, "tool")})` : "";
      reports.push(`Added ${name}${count}${rival ? `, beside ${rival.file.name}` : ""}.`);
      if (rival) otherWay = `Replace ${rival.file.name}`;
    }
  }

  if (hadExample) reports.push("The shop example is gone.");

  const files = present.map(({ file }) => file);
  // A host's files show their faults only when all are read together.
  await agentOf(files).catch((error: unknown) => {
    const name = error instanceof InputError ? error.origin?.file : undefined;
    const wasThere = draft.files.some((file) => file.name === name && files.includes(file));
    if (!wasThere) throw error;
  });
  return {
    changes: { files, earlierTools },
    report: reports.join(" "),
    otherWay: given.length === 1 && !takesOtherWay ? otherWay : undefined,
  };
}
