import * as v from "valibot";
import { describeByTool } from "../statement/describe.ts";
import type { Document } from "../core/document.ts";
import type { Agent, Context } from "../core/model.ts";
import { fingerprint } from "../statement/fingerprint.ts";
import { aliasRows, capabilityRows } from "./capability-rows.ts";
import { caseRows } from "./case-rows.ts";
import { countsOf } from "./counts.ts";
import { NOTICE, WORDING, type Contract, type HostFormat } from "./format.ts";
import { headingRows } from "./heading-rows.ts";
import type { Outline } from "./outline.ts";
import { validate } from "./validate.ts";

export interface ContractSources extends Pick<Contract, "sources" | "server"> {
  agent: Agent;
  outlines: readonly Outline[];
  cases: readonly Document[];
}

export interface BuiltContract {
  contract: Contract;
  /** Errors in the sources. A contract that has any must not be written. */
  problems: string[];
  warnings: string[];
}

export function buildContract(
  { sources, server, agent, outlines, cases }: ContractSources,
  context: Context,
  hostFormat: HostFormat,
): BuiltContract {
  const { rows: described, warnings } = describeByTool(agent, context);
  const capabilities = capabilityRows(agent, context, described);
  const aliases = aliasRows(agent);

  const byId = new Map(capabilities.map((row) => [row.id, row]));
  const catalog = new Map(capabilities.map((row) => [row.id.replace(/^tool:/, ""), row]));
  for (const { name, foldedInto = "" } of aliases) {
    const row = byId.get(foldedInto);
    if (row) catalog.set(name, row);
  }
  agent.host?.listedNames.forEach((listed, name) => {
    const row = catalog.get(name);
    if (row && !catalog.has(listed)) catalog.set(listed, row);
  });
  const found = [
    ...outlines.map((outline) => headingRows(outline, catalog)),
    ...cases.map((document) => caseRows(document, catalog, agent, context)),
  ];
  const rows = [...capabilities, ...found.flatMap((each) => each.rows)];

  const contract: Contract = {
    $comment: NOTICE,
    version: 1,
    wording: WORDING,
    sources,
    server,
    fingerprint: fingerprint(agent, context),
    ...countsOf({ rows, aliases }),
    rows,
    aliases,
    policy: agent.policy && { ...agent.policy, $schema: undefined, samples: undefined },
    host: agent.host && v.parse(hostFormat.schema, agent.host.rules),
  };
  const problems = [...found.flatMap((each) => each.problems), ...validate(contract)];
  if (rows.length === 0)
    problems.push("The sources give no rows. Check that they are the right ones.");
  return { contract, problems, warnings };
}
