import { DISPOSITIONS } from "../core/format/types.ts";
import { NOTICE, type Contract, type ContractRow } from "./format.ts";
import { behaviourWords } from "./words.ts";

const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu;
// Markup, then what GitHub would turn into emphasis, a link, an emoji or a formula.
const MARKUP = /[\\`*[\]<>|&~@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\S)|(?<=www)\.|\$(?=[^$]*\$)/gi;

/** Someone else's text as one table cell that renders as exactly that text. */
function text(value: string): string {
  return value.replace(INVISIBLE, " ").replace(MARKUP, "\\$&");
}

function code(value: string): string {
  return /^[\p{L}\p{N}_.:/#@*-]+$/u.test(value) ? `\`${value}\`` : text(value);
}

function section(title: string, header: readonly string[], rows: readonly string[][]): string {
  if (rows.length === 0) return `## ${title}\n\nNone.`;
  const lines = [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  return `## ${title}\n\n${lines.join("\n")}`;
}

function disposition({ primaryDisposition, requiredGrants }: ContractRow): string {
  const grants = requiredGrants.map(code).join(" and ");
  return code(primaryDisposition) + (grants && `, needs ${grants}`);
}

const behaviours = (row: ContractRow): string =>
  row.behaviours.map((it) => text(behaviourWords(it))).join("; ");

export function toMarkdown({ sources, counts, groups, rows, aliases }: Contract): string {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const rowSection = (
    title: string,
    kind: ContractRow["kind"],
    columns: Record<string, (row: ContractRow) => string>,
  ): string =>
    section(
      title,
      ["Id", ...Object.keys(columns), "Disposition", "Source"],
      rows
        .filter((row) => row.kind === kind)
        .map((row) => [
          code(row.id),
          ...Object.values(columns).map((cell) => cell(row)),
          disposition(row),
          code(row.sourceAnchor),
        ]),
    );
  const group = (row: ContractRow): string => text(row.group);
  const title = (row: ContractRow): string => text(row.title);

  const blocks = [
    `<!-- ${NOTICE} -->`,
    "# Capability contract",
    `Generated from ${sources.map(code).join(", ")}.`,
    [
      "- `always_agent_tool`: the agent always has the tool. Its rules say whether a call runs.",
      "- `optional_agent_tool`: the agent has the tool only with every grant that it needs.",
      "- `control_plane_owned`: the platform does this, or nothing does. The agent cannot.",
    ].join("\n"),
    section(
      "Counts",
      ["Of", "Count"],
      Object.entries(counts).map(([name, count]) => [name, `${count}`]),
    ),
    section(
      "Groups",
      ["Group", ...DISPOSITIONS.map(code), "Rows"],
      groups.map(({ name, counts }) => [text(name), ...Object.values(counts).map(String)]),
    ),
    rowSection("Capabilities", "capability", {
      Group: group,
      Statement: (row) => behaviours(row) || `Not shown: ${title(row)}`,
    }),
    rowSection("Skill headings", "heading", { Heading: title }),
    rowSection("Eval cases", "case", { Group: group, Request: title, Steps: behaviours }),
    section(
      "Alias index",
      ["Alias", "Folded into", "Inherited disposition", "Source"],
      aliases.map(({ name, foldedInto = "", sourceAnchor }) => {
        const row = byId.get(foldedInto);
        return [code(name), code(foldedInto), row ? disposition(row) : "", code(sourceAnchor)];
      }),
    ),
  ];
  return `${blocks.join("\n\n")}\n`;
}
