import { wildcard } from "../policy/core/engine/wildcard.ts";
import { BUILT_INS, RETIRED } from "./built-ins.ts";
import { patternParts } from "./match/commands.ts";
import type { WrittenRule } from "./rule-set.ts";
import { mcpParts } from "../policy/core/qualified-name.ts";
import { READ_TOOLS } from "./tool-names.ts";

/** What is wrong with a rule, as the rest of a sentence that begins with it. */
export interface Finding {
  problem: string;
  /** Whether the rule still counts. */
  counts: boolean;
  /** It counts, but gets no row. */
  hasNoRow?: boolean;
}

/** The tools that are known to exist, beside the built-in ones. */
export interface KnownTools {
  /** Whether a name, or a name with wildcards, fits a listed tool. */
  has(name: string): boolean;
  /** Whether the server's tools were given. */
  hasServer(server: string): boolean;
}

/** Arguments that rules reach only through a tool's own pattern syntax. */
const MAIN_ARGUMENT = /^(command|file_path|notebook_path|path|url)$/;
/** Pasted from a web page or a chat, these look like a space or like nothing. */
const INVISIBLE = /[\u00a0\u202f\u200b\u2060\ufeff]/;
/** Top folders of a disk, which a project hardly ever has. */
const FROM_DISK = /^\/(Users|home|root|etc|var|usr|opt|mnt|Volumes|proc|[a-zA-Z]:?)\//;
const BUILT_IN_BY_LOWER_CASE = new Map(
  [...BUILT_INS.keys()].map((name) => [name.toLowerCase(), name]),
);

const ignored = (why: string): Finding => ({ problem: `has no effect: ${why}`, counts: false });

/** The rule restricts what it matches, but gets no row, because a row would be misread. */
const withoutRow = (problem: string): Finding => ({ problem, counts: true, hasNoRow: true });

/** Where the host's behaviour is unknown, assume whatever lets the agent do more. */
function undocumented({ tier }: WrittenRule, why: string, remedy: string): Finding {
  const consequence =
    tier === "auto"
      ? "the statement assumes that it allows the calls"
      : "the statement leaves it out";
  return { problem: `${why}, so ${consequence}. ${remedy}`, counts: tier === "auto" };
}

/** Finds a rule that Claude Code ignores, that matches nothing, or whose effect is unknown. */
export function reviewRule(rule: WrittenRule, known: KnownTools): Finding | undefined {
  const finding = reviewName(rule, known) ?? reviewPattern(rule) ?? reviewList(rule);
  if (finding || !rule.isUndocumented) return finding;
  const remedy = rule.kind ? "Give each pattern an entry of its own." : `Use ${rule.tool} alone.`;
  return undocumented(rule, "is not a documented form", remedy);
}

/** Why no tool has this name, if that can be told. */
export function noSuchTool(tool: string, known: KnownTools): string | undefined {
  if (BUILT_INS.has(tool) || known.has(tool)) return undefined;
  const mcp = mcpParts(tool);
  if (mcp && !known.hasServer(mcp.server)) return undefined;
  if (mcp) return `the tool list of ${mcp.server} has no such tool. Check the name.`;
  if (tool.includes("*") && ["mcp__", ...BUILT_INS.keys()].some(wildcard(tool))) return undefined;
  const successor = RETIRED.get(tool);
  if (successor) return `Claude Code no longer has this tool. Its work is done by ${successor}.`;
  const meant = BUILT_IN_BY_LOWER_CASE.get(tool.toLowerCase());
  if (meant) return `names are case-sensitive. Use ${meant}.`;
  return /[()]/.test(tool)
    ? "it is neither Tool nor Tool(pattern). Check its parentheses."
    : "Claude Code is not known to have such a tool. Check the name.";
}

function reviewName(rule: WrittenRule, known: KnownTools): Finding | undefined {
  const { tool, tier, kind } = rule;
  const mcp = mcpParts(tool);
  if (kind && (mcp || tool.includes("*"))) {
    return ignored(
      "Claude Code skips parentheses on an MCP tool or a wildcard. Name the tool alone.",
    );
  }
  if (mcp && rule.text.endsWith(":*")) {
    return ignored(
      "Claude Code skips :* on an MCP tool. Write mcp__server__* or mcp__server__tool.",
    );
  }
  if (tier === "auto" && (mcp ? mcp.server : tool).includes("*")) {
    return ignored("an allow rule must name its tool or server, as in mcp__server__*.");
  }
  const why = noSuchTool(tool, known);
  if (!why) return undefined;
  // A skill also runs on other hosts, and Claude Code gains tools.
  const couldExist = rule.isFromSkill ? /^[\w./ -]+$/ : /^[A-Z]\w+$/;
  const isKnownMistake = mcp || RETIRED.has(tool) || BUILT_IN_BY_LOWER_CASE.has(tool.toLowerCase());
  return tier === "auto" && !kind && !isKnownMistake && couldExist.test(tool)
    ? {
        problem:
          "is not a known tool of Claude Code. It is shown as allowed in case the host has it: check the name.",
        counts: true,
      }
    : ignored(why);
}

/** A file may have a comma in its name, but in a rule one is far more often meant as a list. */
function reviewList({ tier, kind, pattern }: WrittenRule): Finding | undefined {
  if (tier === "auto" || !pattern.includes(kind === "command" ? ", " : ",")) return undefined;
  return withoutRow(
    "has a comma, which is matched as text. For a list, write a rule for each item.",
  );
}

function reviewPattern(rule: WrittenRule): Finding | undefined {
  const { tool, tier, kind, pattern, param = "" } = rule;
  switch (kind) {
    case "param":
      if (MAIN_ARGUMENT.test(param))
        return ignored(`Claude Code never matches ${param} this way. Drop "${param}:".`);
      if (tier !== "auto") return undefined;
      return ignored("Claude Code matches an argument only in ask and deny rules.");
    case "path":
      if (tool !== "Read" && tool !== "Edit") {
        const checked = READ_TOOLS.includes(tool) ? "Read" : "Edit";
        return ignored(
          `Claude Code checks paths only in Read and Edit rules. Use ${checked} in place of ${tool}.`,
        );
      }
      if (/^[a-z]:[\\/]|^[^/]*\\[\w.]/i.test(pattern)) {
        return ignored(
          "a Windows path is written with forward slashes, and a drive as in //c/work/**.",
        );
      }
      if (tier !== "auto" && FROM_DISK.test(pattern)) {
        return withoutRow(
          `has no effect outside the project, because a path with one leading slash starts at the project. Write /${pattern} for the folder on the disk, or .${pattern} for the project's.`,
        );
      }
      if (INVISIBLE.test(pattern))
        return ignored("it contains an invisible character. Type it again.");
      if (pattern.startsWith("!"))
        return ignored("! works only in ask and deny rules of settings.");
      if (!/\{[^{}]*,[^{}]*\}|^\$|^%\w+%|^~[^/]/.test(pattern)) return undefined;
      return ignored("a path pattern takes no braces, variables or ~name. Write each path out.");
    case "domain":
      if (/^[^\s/:@]+$|^\[[\da-f:]+\]$/.test(pattern)) return undefined;
      return ignored("a domain is a host name alone, as in WebFetch(domain:example.com).");
    case "command":
      if (INVISIBLE.test(pattern))
        return ignored("it contains an invisible character. Type it again.");
      if (/:\*./.test(pattern) && tier !== "auto") {
        return undocumented(
          rule,
          "has :* before its end, where the colon is literal",
          "Use a space and *.",
        );
      }
      if (patternParts(pattern).length === 1) return undefined;
      return undocumented(
        rule,
        "spans several commands, which Claude Code judges one by one",
        "Write a rule for each.",
      );
    case "unknown":
      return ignored(
        tool === "WebFetch"
          ? "a site is written as in WebFetch(domain:example.com)."
          : `${tool} takes no such pattern. Name the tool alone.`,
      );
    default:
      return undefined;
  }
}
