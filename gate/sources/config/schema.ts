import * as v from "valibot";
import type { GateConfig } from "./types.ts";

const text = v.pipe(v.string(), v.nonEmpty("It is empty"));
const texts = v.array(text);
const callback = <Type>() =>
  v.custom<Type>((it) => typeof it === "function", "Expected a function");
const distinct = <Item>(item: v.GenericSchema<Item>) =>
  v.pipe(
    v.array(item),
    v.nonEmpty("Give at least one"),
    v.transform((items) => [...new Set(items)]),
  );

const control = v.union([
  v.pipe(
    text,
    v.transform((name) => ({ role: "button", name })),
  ),
  v.strictObject({ role: text, name: v.string() }),
]);

const steps = v.array(
  v.union(
    [
      v.strictObject({ click: control }),
      v.strictObject({ hover: control }),
      v.strictObject({ focus: control }),
      v.strictObject({ fill: control, text: v.string() }),
      v.strictObject({ press: text }),
      v.strictObject({ see: text }),
    ],
    "A step is one of click, hover, focus, fill with text, press or see",
  ),
);

export const shotOptions = v.partial(
  v.strictObject({
    widths: distinct(v.pipe(v.number(), v.integer(), v.minValue(100), v.maxValue(8000))),
    themes: distinct(v.picklist(["light", "dark"])),
    minHeight: v.pipe(v.number(), v.minValue(0), v.maxValue(16_000)),
    ready: text,
    mask: texts,
    pictureOnly: texts,
  }),
);

const NAME_HELP = "A name becomes a file name, so use only letters, digits, - and _";

const page = v.strictObject({
  ...shotOptions.entries,
  path: v.string(),
  name: v.optional(v.pipe(v.string(), v.regex(/^[\w-]+(\/[\w-]+)*$/, `${NAME_HELP}, and /`))),
  steps: v.optional(steps, []),
  scenes: v.optional(
    v.record(
      v.pipe(v.string(), v.regex(/^[\w-]+$/, NAME_HELP)),
      v.strictObject({
        steps: v.optional(steps, []),
        forcedColors: v.optional(v.boolean(), false),
      }),
    ),
    {},
  ),
  only: v.optional(v.pipe(texts, v.nonEmpty("Give at least one"))),
});

export const pageList = v.object({
  pages: v.array(
    v.pipe(
      v.unknown(),
      v.transform((it) => (typeof it === "string" ? { path: it } : it)),
      page,
    ),
  ),
});

export const configSchema = v.partial(
  v.strictObject({
    ...shotOptions.entries,
    site: text,
    url: v.union([text, texts]),
    storybook: text,
    pages: v.union(
      [v.array(v.unknown()), callback<() => unknown>()],
      "Expected a list or a function",
    ),
    darkMode: v.union(
      [v.literal("media"), v.strictObject({ attribute: text }), v.strictObject({ class: text })],
      'Expected "media", { attribute: NAME } or { class: NAME }',
    ),
    exclude: texts,
    themeParameter: text,
    build: text,
    watch: texts,
    buildPages: callback<NonNullable<GateConfig["buildPages"]>>(),
    baselines: text,
    now: v.union(
      [
        v.literal(false),
        v.pipe(
          v.string(),
          v.check((it) => !Number.isNaN(Date.parse(it))),
        ),
      ],
      'Expected a date such as "2026-01-15T12:00:00Z", or false',
    ),
    random: v.boolean(),
    fonts: v.boolean(),
    pictures: v.boolean(),
    axe: v.boolean(),
    strict: v.boolean(),
    waivers: v.array(
      v.strictObject({
        rule: text,
        selector: text,
        reason: v.pipe(v.string(), v.trim(), v.nonEmpty("Say why the rule does not apply")),
      }),
    ),
    playwrightReport: text,
    commands: v.strictObject({
      check: v.exactOptional(text),
      approve: v.exactOptional(text),
      review: v.exactOptional(text),
    }),
  } satisfies Record<keyof GateConfig, unknown>),
);

export type Config = v.InferOutput<typeof configSchema>;
export type Page = v.InferOutput<typeof page>;
export type Options = v.InferOutput<typeof shotOptions>;

/** Throws an error that names `source`, and each option that is wrong. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  source: string,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, data);
  if (success) return output;
  const lines = issues.map((issue) => {
    const isKey = issue.type === "strict_object" && issue.path?.at(-1)?.origin === "key";
    const aboutKey = issue.expected === "never" ? "There is no such option" : "It is missing";
    return `  ${v.getDotPath(issue) ?? "The value"}: ${isKey ? aboutKey : issue.message}.`;
  });
  throw new Error([`${source} is not valid.`, ...lines].join("\n"));
}
