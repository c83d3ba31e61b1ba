import { resolveReference, type Schema } from "../core/engine/schema-path.ts";
import { commits, deletes, isClearVerb, isVerb } from "./verbs.ts";
import { splitName } from "./words.ts";

/** One property of a tool's input schema, at any depth. */
export interface Input {
  key: string;
  type: string;
  description: string;
  choices: readonly unknown[];
  depth: number;
}

const DEEPEST = 4;
const MOST_NODES = 2000;

const ACTION_KEY = /^(?:action|method|operation|op|command|subcommand|mode)(?:_?type)?$/i;
/** These usually choose a kind of thing, and only now and then an action. */
const KIND_KEY = /^(?:type|event)$/;

/** The keys that can say something about a tool's effects. */
const TELLING_KEY = new RegExp(
  [
    ACTION_KEY.source,
    KIND_KEY.source,
    "^(?:query|statement|script|code|function|expression|javascript|cmd|accept|state|status)$",
    "^(?:sql|permanent|publish|cascade|recursive|overwrite|forward|notify|send|(?:is_?)?public|file_?name|save|output)",
    "delet|trash|purge|destroy|wipe|prune|archived",
  ].join("|"),
  "i",
);

const isScalar = ({ type }: Schema): boolean =>
  type === "string" || type === "number" || type === "integer" || type === "boolean";

const isSchema = (value: unknown): value is Schema => typeof value === "object" && value !== null;

/** The schema itself, or the definition in the same document that it refers to. */
function resolve(schema: Schema, root: Schema): Schema {
  const target = resolveReference(schema.$ref, root);
  return isSchema(target) ? target : schema;
}

function members(schema: Schema): Schema[] {
  const union = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  return Array.isArray(union) ? union.filter(isSchema) : [];
}

function toInput(key: string, schema: Schema, root: Schema, depth: number): Input {
  // An optional value is often written as a union with null.
  const forms = [schema, ...members(schema)].map((form) => resolve(form, root));
  const type: unknown = forms.find((form) => form.type)?.type;
  const named: unknown = Array.isArray(type) ? type[0] : type;
  return {
    key,
    type: typeof named === "string" ? named.toLowerCase() : "",
    description: typeof schema.description === "string" ? schema.description : "",
    choices: forms.flatMap((form) => form.enum ?? form.const ?? []),
    depth,
  };
}

/** The properties that may reveal an effect. The walk is bounded, as a schema may be cyclic. */
export function findInputs(root: unknown): Input[] {
  const found: Input[] = [];
  if (!isSchema(root)) return found;
  let budget = MOST_NODES;
  const visit = (node: Schema, depth: number): void => {
    if (isScalar(node) || depth > DEEPEST || budget-- <= 0) return;
    const schema = resolve(node, root);
    if (isSchema(schema.properties)) {
      for (const key in schema.properties) {
        const property = schema.properties[key];
        if (!isSchema(property)) continue;
        if (TELLING_KEY.test(key)) found.push(toInput(key, property, root, depth));
        visit(property, depth + 1);
      }
    }
    if (isSchema(schema.items)) visit(schema.items, depth + 1);
    if (schema.anyOf ?? schema.oneOf ?? schema.allOf)
      for (const member of members(schema)) visit(member, depth + 0.5);
  };
  visit(root, 0);
  return found;
}

/** The actions that a tool chooses between, each as its words from the verb on. */
export function listActions(inputs: readonly Input[]): string[][] {
  const actions: string[][] = [];
  for (const { key, choices, description, depth } of inputs) {
    const isKind = KIND_KEY.test(key);
    if (isKind ? depth >= 1 || choices.length === 0 : !ACTION_KEY.test(key)) continue;
    // These name kinds of database statement, which the tool makes rules about and does not run.
    if (choices.includes("SELECT")) continue;
    const values =
      choices.length > 0 ? choices : (description.match(/['"`][a-z_]{3,30}['"`]/g) ?? []);
    for (const value of values) {
      const words = typeof value === "string" ? splitName(value.slice(0, 64)) : [];
      const at = isVerb(words[0] ?? "") && !words.some(deletes) ? 0 : words.findIndex(isClearVerb);
      const verb = words[at];
      if (verb && (!isKind || deletes(verb) || (commits(verb) && isClearVerb(verb)))) {
        actions.push(words.slice(at));
      }
    }
  }
  return actions;
}
