import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { claudeCodeFormat } from "../../claude-code/contract-rules.ts";
import { drift, markdownDrift } from "../../policy/contract/drift.ts";
import { JSON_FILE, MARKDOWN_FILE, type Contract } from "../../policy/contract/format.ts";
import { toMarkdown } from "../../policy/contract/markdown.ts";
import { inStoredWording } from "../../policy/contract/stored-wording.ts";
import { validate } from "../../policy/contract/validate.ts";
import { readIfPresent, regenerate, type Request } from "./regenerate.ts";

export interface CheckReport {
  counts?: Contract["counts"];
  problems: string[];
  moreFreedom: string[];
  warnings: string[];
}

function lostSources({ rows, sources }: Contract, { folder, sources: named }: Request): string[] {
  return sources
    .filter((name) => named.includes(name) && !existsSync(resolve(folder, name)))
    .flatMap((name) => [
      `The source ${name} is gone. Restore it, or name the sources again.`,
      ...rows
        .filter(({ sourceAnchor }) => [":", "/"].some((it) => sourceAnchor.startsWith(name + it)))
        .map(({ id, sourceAnchor }) => `${id} has a stale anchor: ${sourceAnchor} is gone.`),
    ]);
}

/** Compares the checked-in files with what their sources give now. It writes nothing. */
export async function check(request: Request): Promise<CheckReport> {
  const { folder, stored } = request;
  if (!stored) return { problems: [`${JSON_FILE} is missing.`], moreFreedom: [], warnings: [] };
  const lost = lostSources(stored, request);
  if (lost.length > 0) return { problems: lost, moreFreedom: [], warnings: [] };

  const { moreFreedom, warnings, ...fresh } = await regenerate(request);
  const contract = inStoredWording(stored, fresh.contract, claudeCodeFormat);
  if (contract !== fresh.contract) {
    warnings.push(
      'An earlier release wrote this contract, and its rows use older wording. Run "upfront contract" to update them.',
    );
  }
  const invalid = [...fresh.problems, ...validate(stored)];
  const problems = [...new Set([...invalid, ...drift(stored, contract)])];

  const markdown = await readIfPresent(folder, MARKDOWN_FILE);
  if (!markdown) problems.push(`${MARKDOWN_FILE} is missing.`);
  // Once the JSON is out of date, its Markdown would only say each thing again.
  else if (problems.length === 0) {
    problems.push(...markdownDrift(MARKDOWN_FILE, markdown.text, toMarkdown(contract)));
  }
  return { counts: contract.counts, problems, moreFreedom, warnings };
}
