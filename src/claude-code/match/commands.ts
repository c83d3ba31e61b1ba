import { anyWildcard } from "../../policy/core/engine/wildcard.ts";
import { splitCommandLine, type CommandLine, type FileWrite, type Part } from "./command-line.ts";
import { canonicalPowerShell } from "./powershell.ts";

/** The wildcard patterns that a Bash rule stands for: `ls:*` and `ls *` also mean plain `ls`. */
export function commandAlternatives(pattern: string): string[] {
  const spaced = pattern.replace(/:\*$/, " *").replace(/[ \t]+/g, " ");
  return spaced.endsWith(" *") ? [spaced, spaced.slice(0, -2)] : [spaced];
}

/** Variables that change how a program reports, and not what it runs. */
const HARMLESS_VARIABLE =
  /^(NODE_ENV|CI|LANG|LANGUAGE|LC_[A-Z]+|TZ|TERM|NO_COLOR|FORCE_COLOR|RUST_(LOG|BACKTRACE)|PYTHON(UNBUFFERED|DONTWRITEBYTECODE)|GO(OS|ARCH)|CGO_ENABLED)=/;

/** Commands that only run the command after them, each with the options that it may take. */
const WRAPPER =
  /^(timeout( (-[sk] \w+|--(signal|kill-after)=\w+|--foreground|--preserve-status|-v))* [\d.]+[smhd]?|time( -p)?|nice( -n -?\d+| -n?\d+)?|stdbuf( -[ioe] ?\w+)+|nohup|command|builtin|noglob|xargs)( --)? (?=[^- ])/;

/** The index of the word that names the program, past `timeout 5` and its like. */
function programIndex({ words }: Part): number {
  let index = 0;
  for (;;) {
    const [wrapper] = WRAPPER.exec(words.slice(index, index + 12).join(" ")) ?? [];
    if (!wrapper) return index;
    index += wrapper.split(" ").length - 1;
  }
}

/** The program and its arguments, without wrappers or quotes. */
export function programOf(part: Part): string[] {
  return part.values.slice(programIndex(part));
}

/** The ways to spell a part without its variables and redirects. */
export function spellings(part: Part): string[] {
  const start = programIndex(part);
  // A quoted space stays quoted, or one argument could pass for two.
  const unquoted = part.values.map((value, at) => (/^\S+$/.test(value) ? value : part.words[at]));
  return [part.words, part.words.slice(start), unquoted.slice(start)].map((all) => all.join(" "));
}

export function setsOnlyHarmlessVariables({ assignments }: Part): boolean {
  return assignments.every((assignment) => HARMLESS_VARIABLE.test(assignment));
}

const FIND_ACTION = /^-(exec|execdir|ok|okdir|delete|fprint0?|fprintf|fls)$/;

/** The word by which a part runs other commands or deletes files, though its name does not say. */
export function hiddenAction(part: Part): string | undefined {
  const [program = "", ...args] = programOf(part);
  if (/^(watch|setsid|ionice|flock)$/.test(program)) return program;
  return program === "find" ? args.find((word) => FIND_ACTION.test(word)) : undefined;
}

const count = (text: string, character: string): number => text.split(character).length - 1;

/** Whether a pattern allows a part, and whether it spells out the part's redirects as well. */
function allowance(
  pattern: string,
  part: Part,
  tool?: string,
): "command" | "redirects" | undefined {
  const action = hiddenAction(part);
  if (action && pattern.includes("*") && !pattern.includes(` ${action}`)) return undefined;

  const namesVariables = /^\w+=/.test(pattern);
  if (!namesVariables && !setsOnlyHarmlessVariables(part)) return undefined;

  const spell = tool === "PowerShell" ? canonicalPowerShell : (text: string) => text;
  const matches = anyWildcard(commandAlternatives(spell(pattern)));
  const fits = (text: string): boolean => matches(spell(text));
  if (/[<>]/.test(pattern) && fits(part.text)) {
    return count(pattern, ">") === count(part.text, ">") ? "redirects" : "command";
  }
  const texts = namesVariables ? [[...part.assignments, ...part.words].join(" ")] : spellings(part);
  return texts.some(fits) ? "command" : undefined;
}

/** The patterns of each command in a rule such as `source .env && pytest *`. */
export function patternParts(pattern: string): string[] {
  const parts = /[;&|\n`(]/.test(pattern) ? splitCommandLine(pattern).parts : [];
  return parts.length > 1 ? parts.map((part) => part.text) : [pattern];
}

export interface Allowed<T> {
  /** For each part of the line, the first rule that allows it. */
  byPart: (T | undefined)[];
  /** The writes that no rule spells out, which are judged as edits of a file. */
  writes: FileWrite[];
}

/** Matches allow rules to a line. A rule of several commands allows them only in that order. */
export function allowParts<T extends { pattern: string; tool: string }>(
  rules: readonly T[],
  line: CommandLine,
): Allowed<T> {
  const byPart: (T | undefined)[] = line.parts.map(() => undefined);
  const spelledOut = new Set<number | undefined>();
  for (const rule of rules) {
    const patterns = patternParts(rule.pattern);
    for (let first = 0; first + patterns.length <= line.parts.length; first++) {
      const run = line.parts.slice(first, first + patterns.length);
      const results = run.map((part, at) => allowance(patterns[at] ?? "", part, rule.tool));
      if (results.includes(undefined)) continue;
      results.forEach((result, at) => {
        byPart[first + at] ??= rule;
        if (result === "redirects") spelledOut.add(first + at);
      });
    }
  }
  const writes = line.writes.filter((write) => !write.isCertain || !spelledOut.has(write.part));
  return { byPart, writes };
}
