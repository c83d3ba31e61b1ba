import { claims, furtherStep, writingStep, type Claim } from "./claims.ts";
import type { ToolFacts } from "./tool-facts.ts";
import { findProblem } from "./problems.ts";
import type { Input } from "./inputs.ts";
import { commits, deletes, isVague, reads } from "./verbs.ts";
import { orList } from "./words.ts";

/** What a tool can do that its row leaves out, as a verb phrase. */
type Effect = (row: string, facts: ToolFacts) => string | false | undefined;

const SAYS_DELETE =
  /\b(?:deletes?|remove|drop|purge|erase|clear|destroy|discard|empty|forget|trash|uninstall|wipe)\b/;
const RUNS_CODE = /\b(?:run|execute|evaluate) (?:any|arbitrary) /;
const CHANGES_DATA = "change or delete data";

const firstWord = (row: string): string => row.slice(0, row.search(/[ ,]|$/));

/** "Run a command, or delete it" would delete the wrong thing. */
const hasNoThing = (row: string): boolean =>
  /^(?:run|execute|use|perform|call) (?!or |and )/.test(row);

const states = ({ lowerDescription }: ToolFacts, claim: Claim): boolean =>
  claims(lowerDescription, claim);

const takes = ({ inputs, onlyReads }: ToolFacts, key: RegExp, type?: string): boolean =>
  !onlyReads && inputs.some((input) => key.test(input.key) && (!type || input.type === type));

const hasState = ({ inputs, onlyReads }: ToolFacts, state: string): boolean =>
  !onlyReads && inputs.some(({ key, choices }) => /^stat/.test(key) && choices.includes(state));

const sendsAnyRequest = ({ inputs }: ToolFacts): boolean =>
  inputs.some(({ choices }) => choices.includes("POST") && choices.includes("GET"));

/** A request to a service, with nothing to say what kind. */
const isOpenRequest = (row: string, { lowerDescription }: ToolFacts): boolean =>
  /^(?:send|make) (?:an?|any) (?:\w+ ){0,3}request\b/.test(row) &&
  /\b(?:api|http)\b/.test(lowerDescription) &&
  !/\bget request|read-only| ai /.test(lowerDescription);

const isDeleteFlag = ({ key, type, description }: Input): boolean =>
  (type === "boolean" || /^delete/i.test(key)) &&
  !/^(?:include|show|is|exclude|with|prevent|no|skip)|protect|deleted$/i.test(key) &&
  /delet|trash|purge|destroy|wipe|prune/i.test(key === "archived" ? description : key);

/** Whether a flag deletes the very thing that the row is about. */
const deletesObject = (input: Input): boolean =>
  input.depth === 0 && /^[a-z]+$|[Tt]rash/.test(input.key);

/** What a second action acts on. In "Update page details" it is the page, not its details. */
function theObject(row: string, { name }: ToolFacts): string {
  const thing = name.object.join(" ");
  return `${row} `.includes(` ${thing} `) && !/^an? /.test(thing) ? `the ${thing}` : "it";
}

const otherActions: Effect = (row, facts) => {
  if (facts.actions.length === 0 || facts.markedReadOnly || sendsAnyRequest(facts)) return;
  // On a tool named "list" or "search", a choice of actions is a filter.
  if (/^(?:list|search|find|count)$/.test(facts.name.verbs[0] ?? "")) return;
  if (hasNoThing(row) && !facts.actions.some((words) => words.length > 1)) return;
  const understates = !facts.onlyReads && reads(firstWord(row)) && !row.includes(", ");
  const verbs = facts.actions
    .map(([verb = ""]) => verb)
    .filter((verb) => commits(verb) || (understates && !reads(verb) && !isVague(verb)))
    .filter((verb) => !deletes(verb) && !row.includes(verb));
  const [deleting, ...object] = facts.actions.find(([verb = ""]) => deletes(verb)) ?? [];
  const named = [...new Set(verbs)].slice(0, 3);
  const it = theObject(row, facts);
  if (deleting && !SAYS_DELETE.test(row)) {
    const verb = deleting === "remove" || deleting === "clear" ? deleting : "delete";
    const own = `${verb} ${object.join(" ").replace(/s?$/, "s")}`;
    if (object.length < 2 || findProblem(own)) named.push(verb);
    else return named.length > 0 ? `${orList(named)} ${it}, or ${own}` : own;
  }
  return named.length > 0 && `${orList(named)} ${it}`;
};

/** These follow ", or". */
const SECOND_ACTIONS: readonly Effect[] = [
  otherActions,
  (row, facts) => {
    if (facts.onlyReads || SAYS_DELETE.test(row)) return;
    const flag = facts.inputs.find((input) => isDeleteFlag(input) && deletesObject(input));
    if (flag && /trash/i.test(flag.key)) return `move ${theObject(row, facts)} to the trash`;
    return (flag || hasState(facts, "deleted")) && `delete ${theObject(row, facts)}`;
  },
  (row, facts) =>
    hasState(facts, "closed") &&
    /\b(?:update|edit|change) (?!the state)/.test(row) &&
    `close ${theObject(row, facts)}`,
  (row, facts) =>
    (hasState(facts, "published") ||
      hasState(facts, "publish") ||
      takes(facts, /^publish(?:ed)?$/, "boolean")) &&
    /^(?:create|update|edit|save|draft) /.test(row) &&
    !row.includes("publish") &&
    `publish ${theObject(row, facts)}`,
  (row, facts) =>
    facts.onlyReads &&
    facts.inputs.some(
      (input) => /file|path/i.test(input.key) && /\bsave\b/i.test(input.description),
    ) &&
    !/save|download|export/.test(row) &&
    "save the result to a file",
];

const changesData: Effect = (row, facts) => {
  if (facts.markedReadOnly) return;
  if ((sendsAnyRequest(facts) || isOpenRequest(row, facts)) && !facts.onlyReads)
    return CHANGES_DATA;
  const takesSql =
    /^(?:run|execute) .*\bSQL\b/.test(row) ||
    (!facts.onlyReads && /^(?:run|execute) .*\bquer(?:y|ies)\b/.test(row)) ||
    facts.inputs.some(
      ({ key, description }) =>
        /^sql/i.test(key) || (/^(?:query|statement)$/i.test(key) && /\bSQL\b/.test(description)),
    );
  if (takesSql) {
    const limited = /read[- ]?only|\bselect (?:quer|statement)|only select/.test(
      facts.lowerDescription,
    );
    return (
      !limited && (!facts.onlyReads || /^(?:run|execute|query|search) /.test(row)) && CHANGES_DATA
    );
  }
  // Many servers mark every tool destructive, so the mark counts only against a row that just reads.
  const justReads = reads(firstWord(row)) && !/,| or | and /.test(row);
  return facts.markedDestructive && !facts.onlyReads && justReads && CHANGES_DATA;
};

const deletesData: Effect = (row, facts) => {
  if (SAYS_DELETE.test(row)) return;
  // To unlock "by removing the lock" deletes nobody's data.
  if (/^un(?!do)/.test(row) && !/delet|eras|lost/.test(facts.lowerDescription)) return;
  const flag = facts.onlyReads ? undefined : facts.inputs.find(isDeleteFlag);
  const { onlyReads, actions } = facts;
  const isStated = states(facts, "deletes") || (!onlyReads && states(facts, "mentionsDeleting"));
  const isChoice = !onlyReads && hasNoThing(row) && actions.some(([verb = ""]) => deletes(verb));
  if (!flag && !isStated && !isChoice) return;
  return flag?.key === "delete" ? "clear values" : "delete data";
};

const takesCode = ({ key, type, description, choices }: Input): boolean =>
  /^(?:code|script|command|cmd|function|expression|javascript)$/i.test(key) &&
  type !== "boolean" &&
  choices.length === 0 &&
  !/\b(?:math|arithmetic|SQL)/i.test(description) &&
  /\b(?:to (?:execute|run|evaluate)|shell|bash|javascript)\b|=>/i.test(description);

const runsCode = (row: string, facts: ToolFacts): boolean =>
  (states(facts, "runsCode") ||
    /^(?:run|execute) (?:an? )?(?:shell )?(?:code|commands?)\b/.test(row) ||
    (!facts.onlyReads && facts.inputs.some(takesCode))) &&
  !row.includes("SQL");

/** These follow ", which can". */
const CONSEQUENCES: readonly Effect[] = [
  (row, facts) => changesData(row, facts) || deletesData(row, facts),
  (row, facts) =>
    /^(?:permanently )?(?:delete|remove) /.test(row) &&
    (takes(facts, /^(?:cascade|recursive)/, "boolean") ||
      (!row.includes(" and ") && states(facts, "takesMore"))) &&
    "also delete related data",
  (row, facts) => runsCode(row, facts) && !RUNS_CODE.test(row) && "run any code",
  (row, facts) =>
    takes(facts, /^forward/i, "string") &&
    !row.includes("forward") &&
    "forward mail to any address",
  (row, facts) =>
    (states(facts, "overwrites") || takes(facts, /^overwrite/i, "boolean")) &&
    !/overwrite|replace/.test(row) &&
    "overwrite what is there",
  (row, facts) =>
    states(facts, "costs") && !/\b(?:pay|buy|charge|purchase)\b/.test(row) && "cost money",
  (row, facts) => states(facts, "publishes") && !row.includes("public") && "make it public",
  (row, facts) =>
    takes(facts, /^(?:is_?)?public$/i, "boolean") && row.startsWith("create") && "be public",
  (row, facts) =>
    (states(facts, "notifies") ||
      takes(facts, /^(?:send_?(?:updates|notif|email|invit)|notify)/i)) &&
    !/\b(?:send|notify|invite|reply|forward|post)\b|^email/.test(row) &&
    "notify other people",
];

const found = (effects: readonly Effect[], row: string, facts: ToolFacts): string[] =>
  effects.map((effect) => effect(row, facts)).filter((phrase) => typeof phrase === "string");

function withFurtherStep(row: string, { lowerDescription, markedReadOnly }: ToolFacts): string {
  const mayWrite = !markedReadOnly && reads(firstWord(row));
  const step =
    furtherStep(row, lowerDescription) ??
    (mayWrite ? writingStep(row, lowerDescription) : "") ??
    "";
  const isSaid =
    step !== "" &&
    (step.includes(" delete ")
      ? SAYS_DELETE.test(row)
      : / send /.test(step) && /^(?:forward|reply) /.test(row));
  return isSaid ? row : row + step;
}

/** The row, with whatever the tool can do that the row leaves out. */
export function addHiddenEffects(row: string, facts: ToolFacts): string {
  let text = row;
  const forGood =
    states(facts, "irreversible") ||
    states(facts, "permanent") ||
    takes(facts, /^permanent/i, "boolean");
  if (forGood && /^(?:delete|remove) (?!.*permanent)/.test(text)) text = `permanently ${text}`;
  text = withFurtherStep(text, facts);

  const actions = found(SECOND_ACTIONS, text, facts);
  if (actions.length > 0) text += `, or ${actions.join(" or ")}`;
  const consequences = found(CONSEQUENCES, text, facts);
  if (consequences.length > 0) return `${text}, which can ${consequences.join(" and ")}`;
  const isFinal =
    states(facts, "irreversible") && !facts.onlyReads && !text.includes("permanently");
  return isFinal ? `${text}, which cannot be undone` : text;
}
