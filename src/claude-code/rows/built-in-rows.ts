import { append } from "../../policy/core/collections.ts";
import type { Overlay } from "../../policy/core/model.ts";
import { BUILT_INS, type BuiltIn } from "../built-ins.ts";
import type { Setup } from "../setup.ts";
import { limitOf } from "./limits.ts";
import type { RowDraft } from "./draft.ts";
import { noteFor } from "./notes.ts";
import { ANY_OTHER, isShadowed, usesOf, type ToolUses, type Use } from "./uses.ts";

const EXCEPTIONS = { lead: "apart from", item: "the exceptions listed" };

export function builtInRows(
  setup: Setup,
  uses: ReadonlyMap<string, ToolUses>,
  { isAlike }: Overlay,
): RowDraft[] {
  const mentioned = new Set(
    [...setup.rules.all.filter(({ kind }) => !kind), ...(setup.subagent?.tools?.entries ?? [])].map(
      ({ tool }) => tool,
    ),
  );
  const others = usesOf(setup, ANY_OTHER).rest;
  const byTool = new Map<string, RowDraft[]>();
  for (const [tool, builtIn] of BUILT_INS) {
    const toolUses = uses.get(tool);
    const drafts = toolUses ? draftsOf(tool, builtIn, toolUses) : [];
    // Ask and never rows are never collapsed, so a minor tool joins "any other tool" there.
    const isOneOfOthers =
      builtIn.isMinor &&
      !mentioned.has(tool) &&
      drafts.length === 1 &&
      others.tier !== "auto" &&
      drafts[0]?.verdict.tier === others.tier &&
      isAlike(tool, ANY_OTHER);
    if (!isOneOfOthers) byTool.set(tool, drafts);
  }

  // PowerShell is a way round only where a rule shows that it is in use.
  const windows = byTool.get("PowerShell")?.filter(({ verdict }) => verdict.by) ?? [];
  const commands = [...(byTool.get("Bash") ?? []), ...windows];
  return [...byTool]
    .flatMap(([tool, drafts]) => {
      const { foldsInto } = BUILT_INS.get(tool) ?? {};
      const lead = (foldsInto && isAlike(tool, foldsInto) && byTool.get(foldsInto)) || [];
      return withoutRepeats(
        drafts,
        lead,
        mentioned.has(tool) || uses.get(tool)?.isShutOut === true,
      );
    })
    .map((draft) => ({ ...draft, note: noteFor(draft, commands) }));
}

/** Drops the rows that repeat another tool's rows. A tool that rules name keeps its own wording. */
function withoutRepeats(
  drafts: readonly RowDraft[],
  lead: readonly RowDraft[],
  standsOut: boolean,
): RowDraft[] {
  const keyOf = ({ tool, text, verdict, limit }: RowDraft): string => {
    const own = BUILT_INS.get(tool);
    const isOwnWording = text === own?.text || text === own?.otherwise;
    return `${verdict.tier} ${limit} ${isOwnWording && !standsOut ? "" : text}`;
  };
  const said = new Set(lead.map(keyOf));
  return drafts.filter((draft) => !said.has(keyOf(draft)));
}

export function draftsOf(tool: string, builtIn: BuiltIn, { named, rest }: ToolUses): RowDraft[] {
  const groups = new Map<string, Use[]>();
  for (const use of named) {
    const { tier, by, isUnsure } = use.verdict;
    const isAsFree = tier === "auto" && rest.tier === "auto" && (isUnsure || !rest.isUnsure);
    const isSaidByRest = isAsFree || (by !== undefined && by === rest.by);
    if (!isShadowed(use) && !isSaidByRest) append(groups, `${tier} ${!!isUnsure} ${use.text}`, use);
  }
  const drafts = [...groups.values()].flatMap((group): RowDraft[] => {
    const [first] = group;
    if (!first) return [];
    const { verdict, text = builtIn.text } = first;
    const phrases = group.flatMap((use) => use.phrases);
    const limit = limitOf(
      phrases,
      group.flatMap((use) => use.exceptions ?? []),
      !!verdict.isUnsure,
    );
    return [
      { tool, text, verdict, limit, isRest: false, reach: group.flatMap((use) => use.reach ?? []) },
    ];
  });
  if (rest.tier === "auto") {
    // What runs unasked in general matters more than any one example of it, so it comes first.
    const hasExceptions = drafts.some(({ verdict }) => verdict.tier !== "auto");
    const limit = limitOf(hasExceptions ? [EXCEPTIONS] : [], [], !!rest.isUnsure);
    return [{ tool, text: builtIn.text, verdict: rest, limit, isRest: true }, ...drafts];
  }
  const text = (drafts.length > 0 && builtIn.otherwise) || builtIn.text;
  const limit = drafts.length > 0 && !builtIn.otherwise ? "In any other case" : "";
  return [...drafts, { tool, text, verdict: rest, limit, isRest: true }];
}
