import { loadAll } from "js-yaml";
import * as v from "valibot";

/** A control, by its whole accessible name. Its role is `button` unless one is given. */
const target = v.union([
  v.pipe(
    v.string(),
    v.transform((name) => ({ role: "button", name })),
  ),
  v.strictObject({ role: v.string(), name: v.string() }),
]);

const STEP_HELP =
  "A step is one of click, hover, focus, fill with text, press or see. Quote a value that is a number.";

const step = v.union(
  [
    v.strictObject({ click: target }),
    v.strictObject({ hover: target }),
    /** Focuses as the keyboard would, so the focus ring shows. */
    v.strictObject({ focus: target }),
    v.strictObject({ fill: target, text: v.string() }),
    /** One key, named as in `KeyboardEvent.key`. */
    v.strictObject({ press: v.string() }),
    /** Waits until the page shows this text, and fails if it never does. */
    v.strictObject({ see: v.string() }),
  ],
  STEP_HELP,
);

const scene = v.strictObject({
  steps: v.optional(v.array(step), []),
  forcedColors: v.optional(v.boolean(), false),
});

const sceneName = v.pipe(
  v.string(),
  v.regex(/^[a-z][a-z0-9-]*$/, "A scene's name becomes a file's, so write it like focus-ring."),
);

const header = v.strictObject({
  title: v.optional(v.string()),
  /** Shown beside the frames. Markdown code spans are allowed. */
  guidance: v.optional(v.string(), ""),
  /**
   * What sets this state apart: a few words for each `data-slot` to outline. An example that has it
   * is laid out on its pattern's page, and the others are in the picker.
   */
  differs: v.optional(v.record(v.string(), v.string())),
  /** Position on the pattern page. Examples without one come last, by name. */
  order: v.optional(v.number(), Number.MAX_SAFE_INTEGER),
  /** Pixels of page to keep for an example that draws outside its own box, as a dialog does. */
  minHeight: v.optional(v.pipe(v.number(), v.gtValue(0))),
  /** Further shots and stories, each reached from a freshly loaded example. */
  scenes: v.optional(v.record(sceneName, scene), {}),
});

export type Target = v.InferOutput<typeof target>;
export type Step = v.InferOutput<typeof step>;
export type Scene = v.InferOutput<typeof scene>;
export type Header = v.InferOutput<typeof header>;

const HEADER_COMMENT = /^\/\*---\r?\n([^]*?)^---\*\/\s*/m;
/** A mistyped header must be an error. As a plain comment, it would silently lose its scenes. */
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
    return { header: v.parse(header, loadAll(yaml)[0] ?? {}), code: source.replace(comment, "") };
  } catch (error) {
    const cause = v.isValiError(error) ? v.summarize(error.issues) : String(error);
    throw new Error(`${file} has a header that cannot be read.\n${cause}`, { cause: error });
  }
}
