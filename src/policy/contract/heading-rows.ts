import { DISPOSITIONS } from "../core/format/types.ts";
import { at, formatOrigin } from "../core/input-error.ts";
import { classify, type Catalog, type Classification, type Findings } from "./classify.ts";
import type { Outline, Section } from "./outline.ts";

const GUIDANCE: Classification = { primaryDisposition: "always_agent_tool", requiredGrants: [] };

const slugOf = (title: string): string =>
  title
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-") ?? "heading";

/** A dot may end a sentence or stand inside a name, so a name never ends with one. */
const namesIn = (code: string): string[] => code.match(/[\w-]+(?:[.:/][\w-]+)*/g) ?? [];

function fromMarker(word: string, catalog: Catalog): Classification | undefined {
  const disposition = DISPOSITIONS.find((it) => it === word);
  return disposition ? { primaryDisposition: disposition, requiredGrants: [] } : catalog.get(word);
}

/**
 * A row for each heading. Its marker classifies it, or else the capabilities that its code names,
 * or else its parent heading. What is left is guidance, which the agent always has.
 */
export function headingRows({ file, sections }: Outline, catalog: Catalog): Findings {
  const findings: Findings = { rows: [], problems: [] };
  const parents: (Classification & Pick<Section, "level">)[] = [];
  const repeats = new Map<string, number>();

  for (const { title, level, line, code, marker } of sections) {
    const slug = slugOf(title);
    const repeat = (repeats.get(slug) ?? 0) + 1;
    repeats.set(slug, repeat);
    const id = `skill:${file}#${slug}${repeat > 1 ? `:${repeat}` : ""}`;

    const parts = marker
      ? marker.words.flatMap((word) => {
          const part = fromMarker(word, catalog);
          if (part) return [part];
          const problem = `${id} is marked "${word}", which is neither a disposition nor a capability. Check the spelling.`;
          findings.problems.push(at({ file, line: marker.line }, problem));
          return [];
        })
      : code.flatMap(namesIn).flatMap((name) => catalog.get(name) ?? []);

    while ((parents.at(-1)?.level ?? 0) >= level) parents.pop();
    const { primaryDisposition, requiredGrants } =
      parts.length > 0 ? classify(parts) : (parents.at(-1) ?? GUIDANCE);
    parents.push({ level, primaryDisposition, requiredGrants });

    findings.rows.push({
      id,
      kind: "heading",
      title,
      group: file,
      sourceAnchor: formatOrigin({ file, line }),
      primaryDisposition,
      requiredGrants,
      behaviours: [],
    });
  }
  return findings;
}
