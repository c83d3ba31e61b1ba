import { splitCommandLine, type FileWrite, type Part } from "../match/command-line.ts";
import {
  allowParts,
  hiddenAction,
  programOf,
  setsOnlyHarmlessVariables,
  spellings,
} from "../match/commands.ts";
import { isInside, resolvePath } from "../match/paths.ts";
import { strictest, type Rule } from "../rule-set.ts";
import type { Setup } from "../setup.ts";
import {
  acceptedEdit,
  byRule,
  isInWorkingFolders,
  isProtected,
  judgeSubjects,
  worst,
  type HostVerdict,
} from "./verdict.ts";

const READ_ONLY =
  /^((ls|cat|echo|pwd|head|tail|grep|find|wc|which|diff|stat|du|cd)( |$)|git (status|log|diff|show|blame|rev-parse|ls-files)( |$)(?!.*--output)|git (branch|tag|remote)( -[alrv]+)*$)/s;
/** What acceptEdits mode also runs in the working folders. */
const FILE_COMMANDS = ["mkdir", "touch", "mv", "cp", "rm", "rmdir", "sed"];
/** A path that the shell works out, which may lie anywhere. */
const UNKNOWN_PLACE = /[$`]|^~[^/]|^-$/;
/** The commands whose files are checked against Read deny rules. */
const READERS = ["cat", "head", "tail", "sed"];

export const READ_ONLY_VERDICT: HostVerdict = {
  tier: "auto",
  reason: "Claude Code runs commands that only read without asking.",
};

/** Judges each command of a shell line, and each file that it redirects to or from. The worst counts. */
export function judgeCommand(setup: Setup, tool: string, command: string): HostVerdict {
  const line = splitCommandLine(command, tool);
  const whole = setup.rules.whole(tool);
  const scoped = setup.rules.scoped(tool);
  const allows = scoped.filter(({ tier }) => tier === "auto");
  const restricting = (texts: string[]): Rule[] =>
    scoped.filter(({ tier, scope }) => tier !== "auto" && texts.some((text) => scope?.fits(text)));

  const exact = allows.filter(({ pattern }) => pattern === command.trim());
  const { byPart, writes } = allowParts(allows, line);
  const start = startOf(setup, line.parts);
  const verdicts = line.parts.flatMap((part, index) => {
    const allowed = [
      ...whole,
      ...exact,
      ...byPart.slice(index, index + 1).filter((rule) => !!rule),
    ];
    const rules = [...allowed, ...restricting([part.text, ...spellings(part)])];
    return [judgePart(setup, tool, part, rules, start), ...deniedReads(setup, filesReadBy(part))];
  });
  if (!line.isReadable || verdicts.length === 0) {
    verdicts.push(
      judgeSubjects(setup, tool, [], [...whole, ...exact, ...restricting([command.trim()])]),
    );
  }

  const runsAnything = exact.length > 0 || judgeSubjects(setup, tool, []).tier === "auto";
  verdicts.push(
    ...deniedReads(setup, line.reads),
    ...line.writes.flatMap((write) =>
      judgeWrite(setup, write, runsAnything || !writes.includes(write)),
    ),
  );
  // A line only reads if all of it does, so any other command gives the reason.
  const [first = READ_ONLY_VERDICT, ...others] = verdicts.filter((it) => it !== READ_ONLY_VERDICT);
  return worst(first, others);
}

/** Where a line's relative paths may start from, once its `cd` commands have run. */
type Start = "same" | "nearby" | "anywhere";

function startOf(setup: Setup, parts: readonly Part[]): Start {
  const folders = parts
    .map(programOf)
    .flatMap(([name, ...args]) => (name === "cd" || name === "pushd" ? (args.at(-1) ?? "~") : []));
  if (folders.length === 0) return "same";
  return folders.every((folder) => isNearby(setup, folder, "nearby")) ? "nearby" : "anywhere";
}

function isNearby(setup: Setup, word: string, start: Start): boolean {
  if (start === "anywhere" || UNKNOWN_PLACE.test(word)) return false;
  if (start === "nearby" && word.includes("..")) return false;
  const path = resolvePath(word, setup.places);
  return isInWorkingFolders(setup, path) && !isProtected(setup, path);
}

function judgePart(
  setup: Setup,
  tool: string,
  part: Part,
  rules: Rule[],
  start: Start,
): HostVerdict {
  const program = programOf(part);
  const consulted = removesCriticalPath(setup, program)
    ? rules.filter(({ tier }) => tier !== "auto")
    : rules;
  const isPlain = tool !== "PowerShell" && setsOnlyHarmlessVariables(part) && !hiddenAction(part);
  if (consulted.length === 0 && isPlain) {
    if (program.length === 0 || READ_ONLY.test(program.join(" "))) return READ_ONLY_VERDICT;
    if (setup.mode.name === "acceptEdits" && editsNearby(setup, program, start))
      return acceptedEdit(setup);
  }
  return judgeSubjects(setup, tool, [], consulted);
}

function operandsOf(program: readonly string[]): string[] {
  return program.slice(1).filter((word) => !word.startsWith("-"));
}

function pathsOf({ places }: Setup, words: readonly string[]): string[] {
  return words.map((word) => resolvePath(word.replace(/^\$(HOME|\{HOME\})/, "~"), places));
}

function editsNearby(setup: Setup, program: readonly string[], start: Start): boolean {
  if (!FILE_COMMANDS.includes(program[0] ?? "") || removesCriticalPath(setup, program))
    return false;
  // The first operand of sed is its script.
  const files = operandsOf(program).slice(program[0] === "sed" ? 1 : 0);
  return files.every((file) => isNearby(setup, file, start));
}

function removesCriticalPath(setup: Setup, program: readonly string[]): boolean {
  if (program[0] !== "rm" && program[0] !== "rmdir") return false;
  const [home, cwd] = [resolvePath("~", setup.places), resolvePath(".", setup.places)];
  return pathsOf(setup, operandsOf(program)).some(
    (path) => path === home || path.lastIndexOf("/") === 0 || isInside(cwd, path),
  );
}

function filesReadBy(part: Part): string[] {
  const program = programOf(part);
  return READERS.includes(program[0] ?? "") ? operandsOf(program) : [];
}

function deniedReads(setup: Setup, files: readonly string[]): HostVerdict[] {
  return pathsOf(setup, files).flatMap((path) => {
    const rule = strictest(setup.rules.covering("Read", [path]).filter(({ scope }) => scope));
    return rule?.tier === "never" ? byRule(setup, rule) : [];
  });
}

/** `isAllowed` when the command's own rule covers the redirect, so that only a path rule stops it. */
function judgeWrite(setup: Setup, write: FileWrite, isAllowed: boolean): HostVerdict[] {
  const path = resolvePath(write.path, setup.places);
  const rules = setup.rules
    .covering("Write", [path])
    .filter(({ tier, scope }) => (tier === "auto" ? write.isCertain || !scope : scope));
  const isStopped = rules.some(({ tier }) => tier !== "auto") || isProtected(setup, path);
  if (isAllowed && !isStopped) return [];
  // That setting limits only the file tools.
  const restrictions = { ...setup.restrictions, blockWritesOutsideWorkingDirectories: undefined };
  const verdict = judgeSubjects(
    { ...setup, restrictions },
    "Write",
    write.isCertain || isStopped ? [path] : [],
    rules,
  );
  return [
    { ...verdict, reason: `It redirects into a file, which counts as an edit. ${verdict.reason}` },
  ];
}
