import { asPlainText, asText, createFormatter, type Formatter } from "../shared/messages";
import { itemsOf, textsOf } from "../shared/read-action";
import { DEFAULT_TIER_TITLES, TIERS, type Tier } from "../shared/tier";
import { capabilityStatementLabels, type CapabilityStatementLabels } from "./labels";
import type { CapabilityStatementProps } from "./props";
import type { Capability, StatementStatus } from "./types";

/** A row that is safe to draw. Text that was withheld is absent. */
export interface CheckedCapability {
  key: string;
  id: string;
  tier: Tier;
  text?: string;
  limit?: string;
  note?: string;
  condition?: string;
  /** The ids of all its tools, as one line. */
  tools?: string;
  /** Whether some of its text was withheld. */
  flagged?: boolean;
  /** Whether the person chose its tier. */
  isChosen?: boolean;
  sinceAgreed?: Capability["sinceAgreed"];
}

export interface ReadSample {
  key: string;
  request?: string;
  steps: { text?: string; tier: Tier }[];
}

export interface Statement extends Formatter<CapabilityStatementLabels> {
  status: StatementStatus;
  rows: CheckedCapability[];
  samples: ReadSample[];
  changes?: { removed: string[]; noRowChanged: boolean };
  unappliedChoices: { row: string; tier: Tier }[];
  isEnabling: boolean;
  enableError?: string;
  /** A row's text, with its limit if another row has the same text. */
  nameOf: (row: CheckedCapability) => string;
  titleOf: (tier: Tier) => string;
  noteOf: (tier: Tier) => string | undefined;
}

export const MARKS = ["new", "freer"] as const;
export const STATUSES: readonly StatementStatus[] = ["loading", "ready", "stale", "error"];

/** Props may come from JSON or untyped code, so nothing here trusts their types. */
export function readProps(props: CapabilityStatementProps): Statement {
  const { capabilities, tierLabels, status, changes } = props;
  const plain = (value: unknown) => asPlainText(value, props.disclaimerPatterns);

  const rows = readList(capabilities, (row, key) => {
    const [text, limit, note] = [row.text, row.limit, row.note].map(plain);
    return {
      key,
      id: row.id,
      tier: row.tier,
      text,
      limit,
      note,
      condition: plain(row.condition),
      tools: [...new Set(textsOf([row.toolId, ...itemsOf(row.toolIds)]))].join(", ") || undefined,
      isChosen: (row.policyTier ?? row.tier) !== row.tier,
      sinceAgreed: MARKS.find((mark) => mark === row.sinceAgreed),
      flagged: !text || (!!row.limit && !limit) || (!!row.note && !note),
    };
  });

  const isRepeated = new Map<string | undefined, boolean>();
  for (const { text } of rows) isRepeated.set(text, isRepeated.has(text));

  const samples = readList(props.samples, (sample, key) => ({
    key,
    request: asText(sample.request),
    steps: readList(sample.steps, (step) => ({ tier: step.tier, text: plain(step.text) })),
  }));

  // A guess at any of these could misstate what the agent does, so they show the error state.
  const actions = [...rows, ...samples.flatMap((sample) => sample.steps)];
  const isSound =
    STATUSES.includes(status) &&
    (status === "loading" || Array.isArray(capabilities)) &&
    actions.every(({ tier }) => TIERS.includes(tier));

  const removed = readList(changes?.removed, (row, key) =>
    textsOf([plain(row.text) ?? key, plain(row.limit)]).join(" · "),
  );
  const hasNoMarks = !removed.length && !rows.some((row) => row.sinceAgreed);
  const isReady = isSound && status === "ready";
  const isEnabling = isReady && !!props.enabling;

  return {
    ...createFormatter(capabilityStatementLabels, props),
    status: isSound ? status : "error",
    rows,
    samples: samples.filter((sample) => sample.request && sample.steps.length),
    changes: changes ? { removed, noRowChanged: !!changes.noRowChanged && hasNoMarks } : undefined,
    unappliedChoices: readList(props.unappliedChoices, ({ text, tier }, key) => ({
      row: plain(text) ?? key,
      tier,
    })),
    isEnabling,
    enableError: isReady && !isEnabling ? asText(props.enableError) : undefined,
    nameOf: ({ key, text, limit, tools }) =>
      textsOf([text ?? tools ?? key, isRepeated.get(text) && limit]).join(", "),
    titleOf: (tier) => plain(tierLabels?.[tier]?.title) ?? DEFAULT_TIER_TITLES[tier],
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
