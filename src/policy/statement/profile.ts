import { clausesIn } from "../core/engine/clause.ts";
import { toolLayers, visibilityIn } from "../core/engine/layers.ts";
import { prepareContext, resolveCapability } from "../core/engine/capability.ts";
import { placeIn } from "../core/format/read.ts";
import type { Disposition, Visibility } from "../core/format/types.ts";
import { own } from "../core/collections.ts";
import type { Agent, Context, Origin, Tool } from "../core/model.ts";
import { sentenceFor } from "./sentence.ts";

/** What is true of a capability for one principal, whatever the input. */
export interface Profile {
  /** Its own name, also when it was asked for by an alias. */
  name: string;
  /** The tools under that name, then those under the alias. */
  tools: readonly Tool[];
  /** Its sentence. Writing one costs more than a decision, so it is written when read. */
  readonly text: string;
  visibility: Visibility;
  disposition: Disposition;
  requires: readonly string[];
  secret: readonly string[];
  /** Absent when nothing says. */
  reversible?: boolean;
  group?: string;
  /** Where the policy describes it, or else where the tool is listed. */
  origin?: Origin;
}

export function profileOf(agent: Agent, toolName: string, context: Context): Profile {
  const capability = resolveCapability(agent, toolName);
  const { name, tools, settings, disposition, requires } = capability;
  const layers = toolLayers(prepareContext(agent, context), capability);
  const clauses = clausesIn(layers);
  const claims = [settings, ...tools, ...clauses.map(({ source }) => source)].map((owner) =>
    typeof owner?.risk === "object" ? owner.risk.reversible : undefined,
  );
  const { policy } = agent;
  const place = policy && own(policy.capabilities, name) && placeIn(policy, ["capabilities", name]);
  return {
    name,
    tools,
    get text() {
      return sentenceFor(capability, clauses, policy?.locale);
    },
    visibility: visibilityIn(layers),
    disposition,
    requires,
    secret: settings.secret ?? [],
    reversible: claims.includes(false) ? false : claims.find((claim) => claim),
    group: settings.group,
    origin: place?.origin ?? tools[0]?.origin,
  };
}
