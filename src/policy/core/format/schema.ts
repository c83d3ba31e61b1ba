import * as v from "valibot";
import {
  DISPOSITIONS,
  OPERATIONS,
  PERIODS,
  RISK_LEVELS,
  VISIBILITIES,
  type Policy,
} from "./types.ts";

// A check's message ends the sentence "PATH must ...".

const name = v.pipe(v.string(), v.nonEmpty("not be empty"));
const names = v.array(name);
const number = v.pipe(v.number(), v.finite("be a finite number"));
const tier = v.picklist(["auto", "ask", "never"]);
const operation = v.picklist(OPERATIONS);
const visibility = v.picklist(VISIBILITIES);
const level = v.picklist(RISK_LEVELS);

export const principal = v.pipe(
  v.string(),
  v.regex(
    /^(\*|(person|user|agent|service|group|organization):.+)$/,
    "be kind:name, where kind is person, user, agent, service, group or organization",
  ),
);
const resource = v.pipe(v.string(), v.regex(/^(\*|[^:]+:.+)$/, "be kind:name, as in data:orders"));

const locale = v.pipe(
  v.string(),
  v.regex(
    /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?$/,
    "be a language tag, as in de or de-CH",
  ),
);

// A time of day with no zone would expire at a different moment on each machine.
const time = v.pipe(
  v.string(),
  v.regex(
    /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])(T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d+)?)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d))?$/,
    "be a date or a time with its zone, as in 2027-03-01 or 2027-03-01T18:00:00Z",
  ),
  v.check((text) => {
    const day = text.slice(0, 10);
    return new Date(day).toJSON()?.startsWith(day) ?? false;
  }, "be a real date, and this is not a day of that month"),
);

function oneOrMore<Item extends v.GenericSchema>(item: Item) {
  return v.union([item, v.pipe(v.array(item), v.nonEmpty("not be an empty list"))]);
}

const scalars = oneOrMore(v.union([v.string(), v.number(), v.boolean()]));
const patterns = v.optional(oneOrMore(name));

const currency = v.pipe(v.string(), v.regex(/^[A-Z]{3}$/, "be a code such as USD"));

const limit = v.strictObject({
  input: name,
  max: v.optional(number),
  min: v.optional(number),
  above: v.optional(number),
  below: v.optional(number),
  maxItems: v.optional(
    v.pipe(v.number(), v.integer("be a whole number"), v.minValue(0, "not be negative")),
  ),
  is: v.optional(scalars),
  isNot: v.optional(scalars),
  matches: patterns,
  optional: v.optional(v.boolean()),
  currency: v.optional(currency),
  minorUnits: v.optional(v.boolean()),
  unit: v.optional(name),
  label: v.optional(name),
});

const total = v.strictObject({
  input: v.optional(name),
  max: v.pipe(number, v.minValue(0, "not be negative")),
  per: v.picklist(PERIODS),
  currency: v.optional(currency),
  minorUnits: v.optional(v.boolean()),
  purposeLabel: v.optional(name),
});

const risk = v.union([
  level,
  v.strictObject({
    sensitivity: v.optional(level),
    externalImpact: v.optional(level),
    money: v.optional(level),
    socialImpact: v.optional(level),
    reversible: v.optional(v.boolean()),
  }),
]);

const reach = {
  tool: patterns,
  resource: v.optional(oneOrMore(resource)),
  operation: v.optional(oneOrMore(operation)),
  limit: v.optional(oneOrMore(limit)),
};
const terms = { purpose: patterns, scope: patterns, expires: v.optional(time) };

const rule = v.strictObject({
  id: v.optional(name),
  ...reach,
  ...terms,
  tier,
  total: v.optional(total),
  otherwise: v.optional(tier),
  limitText: v.optional(name),
  otherwiseLimitText: v.optional(name),
  text: v.optional(name),
  note: v.optional(name),
  principal: v.optional(oneOrMore(principal)),
  data: patterns,
  risk: v.optional(risk),
  approval: v.optional(
    v.strictObject({
      scope: v.optional(v.picklist(["this_action", "this_capability"])),
      purpose: v.optional(name),
      expires: v.optional(time),
    }),
  ),
});

const capability = v.strictObject({
  text: v.optional(name),
  note: v.optional(name),
  group: v.optional(name),
  disposition: v.optional(v.picklist(DISPOSITIONS)),
  noTool: v.optional(v.boolean()),
  requires: v.optional(names),
  visibility: v.optional(v.union([visibility, v.record(principal, visibility)])),
  risk: v.optional(risk),
  secret: v.optional(names),
  goals: v.optional(names),
});

const grant = v.strictObject({ grant: name, to: v.optional(oneOrMore(principal)), ...terms });

const delegation = v.strictObject({
  from: principal,
  to: principal,
  ...reach,
  ...terms,
  tier: v.optional(v.picklist(["auto", "ask"])),
});

const step = v.strictObject({
  tool: v.optional(name),
  input: v.optional(v.record(v.string(), v.unknown())),
  operation: v.optional(operation),
  resource: v.optional(resource),
  purpose: v.optional(name),
  scope: v.optional(name),
  data: v.optional(names),
  text: v.optional(name),
});

const sample = v.strictObject({ id: v.optional(name), request: name, steps: v.array(step) });

/** The parts that the JSON Schema names. */
export const definitions = {
  rule,
  limit,
  total,
  risk,
  capability,
  grant,
  delegation,
  sample,
  step,
};

export const policySchema: v.GenericSchema<Policy> = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1),
  default: v.optional(tier),
  principal: v.optional(principal),
  locale: v.optional(locale),
  templates: v.optional(v.record(name, name)),
  rules: v.optional(v.array(rule)),
  capabilities: v.optional(v.record(name, capability)),
  aliases: v.optional(v.record(name, name)),
  grants: v.optional(v.array(v.union([name, grant]))),
  members: v.optional(v.record(principal, v.array(principal))),
  delegations: v.optional(v.array(delegation)),
  samples: v.optional(v.array(sample)),
});
