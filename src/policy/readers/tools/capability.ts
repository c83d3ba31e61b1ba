import { RISK_LEVELS } from "../../core/format/types.ts";
import { toList } from "../../core/collections.ts";
import type { Tool } from "../../core/model.ts";
import {
  basicTool,
  child,
  fieldsOf,
  recordOf,
  refuse,
  textOf,
  textsOf,
  type Entry,
} from "./entry.ts";

const JSON_TYPES = new Set(["string", "number", "integer", "boolean", "object"]);

/** `contact[]` is a list of contacts. A type that JSON Schema lacks is kept as a title. */
function schemaOf(type: unknown): unknown {
  if (typeof type !== "string") return type;
  const name = type.replace(/\[\]$/, "");
  const item = JSON_TYPES.has(name)
    ? { type: name }
    : name === "datetime"
      ? { type: "string", format: "date-time" }
      : { title: name };
  return name === type ? item : { type: "array", items: item };
}

/** A self-describing capability: `{ "type": "capability", "id", "inputs", "risk", ... }`. */
export function readCapability(entry: Entry): Tool {
  const { inputs, side_effects, risk, requires, confirmation } = fieldsOf(entry);
  const properties = Object.entries(recordOf(inputs) ?? {}).map(([name, type]) => [
    name,
    schemaOf(type),
  ]);
  const schema = inputs
    ? { type: "object", properties: Object.fromEntries(properties) }
    : undefined;
  const tool = basicTool(entry, schema, "id");

  tool.risk = RISK_LEVELS.find((level) => level === risk);
  if (risk !== undefined && !tool.risk) {
    throw refuse(child(entry, "risk"), "has an unknown risk", `Use ${RISK_LEVELS.join(", ")}.`);
  }
  if (confirmation === "required" || confirmation === true) tool.approval = "ask";
  else if (
    confirmation &&
    !["none", "optional", "not_required"].includes(textOf(confirmation) ?? "")
  ) {
    throw refuse(
      child(entry, "confirmation"),
      "has an unknown confirmation",
      "Use required or none.",
    );
  }
  tool.requires = textsOf(toList(requires));
  tool.sideEffects = textsOf(toList(side_effects));
  return tool;
}
