import { MAX_CHARACTERS } from "../../../policy/core/document.ts";
import { messageOf } from "../../../policy/core/input-error.ts";
import { decode } from "../../../policy/readers/decode.ts";
import type { Session } from "../drafts/session.ts";
import { stopAtUnfinishedField } from "../unfinished-field.ts";
import type { Incoming } from "./merge-files.ts";

async function decoded(file: File): Promise<Incoming> {
  if (file.size > MAX_CHARACTERS)
    throw new Error(`${file.name} is over ${MAX_CHARACTERS / 1e6} MB.`);
  return decode(file.name, new Uint8Array(await file.arrayBuffer()));
}

/** Adds files or pasted text to the draft, and resolves to whether they were added. */
export async function addFiles(
  session: Session,
  source: readonly File[] | string,
  takesAlternative = false,
): Promise<boolean> {
  if (stopAtUnfinishedField(session)) return false;
  try {
    const incoming =
      typeof source === "string" ? [{ text: source }] : await Promise.all(source.map(decoded));
    const { mergeFiles } = await import("./merge-files.ts");
    const { draft } = session.state;
    const { changes, report, alternative } = await mergeFiles(draft, incoming, takesAlternative);
    // Something else changed the draft meanwhile, and must not be overwritten.
    if (session.state.draft !== draft) return await addFiles(session, source, takesAlternative);

    const redo = () => {
      if (stopAtUnfinishedField(session)) return;
      session.undo();
      void addFiles(session, source, true);
    };
    const action = alternative ? { label: alternative, run: redo } : undefined;
    session.addFiles(changes, { text: report, offersUndo: true, action });
    return true;
  } catch (error) {
    session.say({ text: `Nothing was added. ${messageOf(error)}`, isProblem: true });
    return false;
  }
}
