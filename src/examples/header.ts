import { loadAll } from "js-yaml";
import { z } from "zod";

/** A control, by its whole accessible name. Its role is `button` unless one is given. */
const target = z.union([
  z.string().transform((name) => ({ role: "button", name })),
  z.strictObject({ role: z.string(), name: z.string() }),
]);

const STEP_HELP =
  "A step is one of click, hover, focus, fill with text, press or see. Quote a value that is a number.";

const step = z.union(
  [
    z.strictObject({ click: target }),
    z.strictObject({ hover: target }),
    /** Focuses as the keyboard would, so the focus ring shows. */
    z.strictObject({ focus: target }),
    z.strictObject({ fill: target, text: z.string() }),
    /** One key, named as in `KeyboardEvent.key`. */
    z.strictObject({ press: z.string() }),
    /** Waits until the page shows this text, and fails if it never does. */
    z.strictObject({ see: z.string() }),
  ],
  STEP_HELP,
);

const scene = z.strictObject({
  steps: z.array(step).default([]),
  forcedColors: z.boolean().default(false),
});

const header = z.strictObject({
  title: z.string().optional(),
  /** Shown beside the frames. Markdown code spans are allowed. */
  guidance: z.string().default(""),
  /**
   * What sets this state apart: a few words for each `data-slot` to outline. An example that has it
   * is laid out on its pattern's page, and the others are in the picker.
   */
  differs: z.record(z.string(), z.string()).optional(),
  /** Position on the pattern page. Examples without one come last, by name. */
  order: z.number().default(Number.MAX_SAFE_INTEGER),
  /** Pixels of page to keep for an example that draws outside its own box, as a dialog does. */
  minHeight: z.number().positive().optional(),
  /** Further shots and stories, each reached from a freshly loaded example. */
  scenes: z
    .record(z.string().regex(/^[a-z][a-z0-9-]*$/), scene, {
      error: ({ code }) =>
        code === "invalid_key"
          ? "A scene's name becomes a file's, so write it like focus-ring."
          : undefined,
    })
    .default({}),
});

export type Target = z.infer<typeof target>;
export type Step = z.infer<typeof step>;
export type Scene = z.infer<typeof scene>;
export type Header = z.infer<typeof header>;

const HEADER_COMMENT = /^\/\*---\r?\n([^]*?)^---\*\/\s*/m;
/** Taken for a plain comment, a mistyped header would lose its scenes without a word. */
const LOOKS_LIKE_HEADER = /^\s*("use client";\s*)?\/\*+\s*--/;

/** Splits an example's file into its optional YAML header and the code that readers copy. */
export function splitHeader(file: string, source: string): { header: Header; code: string } {
  const [comment = "", yaml = ""] = HEADER_COMMENT.exec(source) ?? [];
  if (!comment && LOOKS_LIKE_HEADER.test(source)) {
    throw new Error(
      `${file} has a header that cannot be read.\nIts first line must be exactly /*--- and its last exactly ---*/`,
    );
  }
  try {
    return { header: header.parse(loadAll(yaml)[0] ?? {}), code: source.replace(comment, "") };
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new Error(`${file} has a header that cannot be read.\n${cause}`, { cause: error });
  }
}
