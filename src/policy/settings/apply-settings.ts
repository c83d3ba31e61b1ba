import * as v from "valibot";
import { check } from "../core/format/arguments.ts";
import { InputError } from "../core/input-error.ts";
import type { Agent, Choices, Tier } from "../core/model.ts";
import type { Agreement } from "../statement/agreement.ts";
import { buildStatement, type Statement, type StatementOptions } from "../statement/build.ts";

/** One person's settings, as JSON data for the app to store. */
export interface SavedSettings {
  version: 1;
  /** The statement that the person last agreed to. Pass it to `isStale`. */
  agreed?: Agreement | { fingerprint: string };
  /** The rows that the person made stricter. Pass them to the guard, in the caller. */
  choices?: Choices;
}

/** What the settings client sends. An empty request changes nothing. */
export interface SettingsRequest {
  /** The fingerprint of the statement on screen. If that is out of date, nothing is changed. */
  fingerprint?: string;
  /** The person agrees to the statement. */
  agree?: boolean;
  /** The person chooses a tier for a row. Without a tier, they take their choice back. */
  choice?: { id: string; tier?: Tier };
}

/** What the settings client shows. It leaves out warnings and rules, which are for developers. */
export interface SettingsView {
  statement: Pick<
    Statement,
    "capabilities" | "source" | "samples" | "changes" | "unappliedChoices"
  >;
  fingerprint: string;
  /** Whether the person has agreed to this statement. */
  isEnabled: boolean;
}

const savedSchema = v.nullish(v.object({ version: v.literal(1) }));

const requestSchema = v.object({
  fingerprint: v.optional(v.string()),
  agree: v.optional(v.boolean()),
  choice: v.optional(
    v.object({ id: v.string(), tier: v.optional(v.picklist(["auto", "ask", "never"])) }),
  ),
});

/**
 * Handles one request from `createSettingsClient`. Store `toSave` if there is one, and reply with
 * `view`. `options` is the person's context, such as their `grants`, as `buildStatement` takes it.
 */
export function applySettings(
  agent: Agent,
  saved: SavedSettings | null | undefined,
  request: SettingsRequest,
  options: Omit<StatementOptions, "agreed" | "choices"> = {},
): { view: SettingsView; toSave?: SavedSettings } {
  check(savedSchema, saved, "The saved settings value");
  check(requestSchema, request, "The settings request");
  const build = (settings?: SavedSettings | null): Statement =>
    buildStatement(agent, {
      ...options,
      agreed: settings?.agreed,
      choices: settings?.choices ?? {},
    });

  const before = build(saved);
  const isCurrent = request.fingerprint === before.fingerprint;
  const toSave = isCurrent ? changedBy(request, before, saved?.agreed) : undefined;

  const after = toSave ? build(toSave) : before;
  const { capabilities, source, samples, changes, unappliedChoices, fingerprint } = after;
  const statement = { capabilities, source, samples, changes, unappliedChoices };
  const isEnabled = (toSave ?? saved)?.agreed?.fingerprint === fingerprint;
  return { view: { statement, fingerprint, isEnabled }, toSave };
}

function changedBy(
  { agree, choice }: SettingsRequest,
  statement: Statement,
  agreed: SavedSettings["agreed"],
): SavedSettings | undefined {
  if (!agree && !choice) return undefined;
  const choices = new Map(Object.entries(statement.choices));
  if (choice) {
    if (!statement.capabilities.some(({ id }) => id === choice.id)) {
      throw new InputError(`The statement has no row "${choice.id}", so the choice was not saved.`);
    }
    if (choice.tier) choices.set(choice.id, choice.tier);
    else choices.delete(choice.id);
  }
  // The statement that they agree to has told them about the choices that no longer apply.
  if (agree) statement.unappliedChoices.forEach(({ id }) => choices.delete(id));
  return {
    version: 1,
    agreed: agree ? statement.agreement : agreed,
    choices: Object.fromEntries(choices),
  };
}
