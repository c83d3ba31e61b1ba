import { asPlainText, asText, createFormatter, type Formatter } from "../shared/messages";
import { TIERS, type Tier } from "../shared/tier";
import { capabilityStatementLabels, type CapabilityStatementLabels } from "./labels";
import type { CapabilityStatementProps } from "./props";
import type { StatementStatus } from "./types";

/** A row that is safe to draw. Text that was withheld is absent. */
export interface CheckedCapability {
  key: string;
  id: string;
  tier: Tier;
  text?: string;
  limit?: string;
  note?: string;
  toolId?: string;
  flagged?: boolean;
}

export interface ReadSample {
  key: string;
  request?: string;
  steps: { text?: string; tier: Tier }[];
}

export interface Statement extends Formatter<CapabilityStatementLabels> {
  status: StatementStatus;
  rows: CheckedCapability[];
  /** By a row's text, whether another row has it too. */
  isRepeated: Map<string | undefined, boolean>;
  samples: ReadSample[];
  titleOf: (tier: Tier) => string;
  noteOf: (tier: Tier) => string | undefined;
}

export const STATUSES: readonly StatementStatus[] = ["loading", "ready", "stale", "error"];

const FALLBACK_TITLES = { auto: "Does on its own", ask: "Asks you first", never: "Never does" };

/** Props may come from JSON or untyped code, so nothing here trusts their types. */
export function readProps(props: CapabilityStatementProps): Statement {
  const { capabilities, tierLabels, status } = props;
  const plain = (value: unknown) => asPlainText(value, props.disclaimerPatterns);

  const rows = readList(capabilities, (row, key) => {
    const [text, limit, note] = [row.text, row.limit, row.note].map(plain);
    const isLimitWithheld = !!row.limit && !limit;
    const isNoteWithheld = !!row.note && !note;
    return {
      key,
      id: row.id,
      tier: row.tier,
      text,
      limit,
      note,
      toolId: asText(row.toolId),
      flagged: !text || isLimitWithheld || isNoteWithheld,
    };
  });

  const isRepeated: Statement["isRepeated"] = new Map();
  for (const { text } of rows) isRepeated.set(text, isRepeated.has(text));

  const samples = readList(props.samples, (sample, key) => ({
    key,
    request: asText(sample.request),
    steps: readList(sample.steps, (step) => ({ tier: step.tier, text: plain(step.text) })),
  }));

  // A guess at any of these could misstate what the agent does, so they end in the error state.
  const actions = [...rows, ...samples.flatMap((sample) => sample.steps)];
  const isSound =
    STATUSES.includes(status) &&
    (status === "loading" || Array.isArray(capabilities)) &&
    actions.every(({ tier }) => TIERS.includes(tier));

  return {
    ...createFormatter(capabilityStatementLabels, props),
    status: isSound ? status : "error",
    rows,
    isRepeated,
    samples: samples.filter((sample) => sample.request && sample.steps.length),
    titleOf: (tier) => plain(tierLabels?.[tier]?.title) ?? FALLBACK_TITLES[tier],
    noteOf: (tier) => plain(tierLabels?.[tier]?.note),
  };
}

/** Skips empty entries, and gives each other one a key: its id, unless that is missing or taken. */
function readList<Item extends object, Read>(
  list: readonly (Item & { id?: string })[] | undefined,
  read: (item: Item, key: string) => Read,
): Read[] {
  const keys = new Set<string>();
  return (Array.isArray(list) ? (list as NonNullable<typeof list>) : [])
    .filter(Boolean)
    .map((item, index) => {
      const id = asText(item.id);
      const key = id && !keys.has(id) ? id : `#${index}`;
      keys.add(key);
      return read(item, key);
    });
}
