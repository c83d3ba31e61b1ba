import { MAX_CHARACTERS } from "../../../policy/core/document.ts";
import { messageOf } from "../../../policy/core/input-error.ts";
import { decode } from "../../../policy/readers/decode.ts";
import type { Session } from "../drafts/session.ts";
import type { Incoming } from "./merge-files.ts";

async function decoded(file: File): Promise<Incoming> {
  if (file.size > MAX_CHARACTERS)
    throw new Error(`${file.name} is over ${MAX_CHARACTERS / 1e6} MB.`);
  return decode(file.name, new Uint8Array(await file.arrayBuffer()));
}

/** Brings files or pasted text into the draft, and resolves to whether they were taken. */
export async function bring(
  session: Session,
  source: readonly File[] | string,
  takesOtherWay = false,
): Promise<boolean> {
  try {
    const incoming =
      typeof source === "string" ? [{ text: source }] : await Promise.all(source.map(decoded));
    const { mergeFiles } = await import("./merge-files.ts");
    const { draft } = session.state;
    const { changes, report, otherWay } = await mergeFiles(draft, incoming, takesOtherWay);
    // Another drop or an edit came first, and must not be overwritten.
    if (session.state.draft !== draft) return await bring(session, source, takesOtherWay);

    const redo = () => {
      session.undo();
      void bring(session, source, true);
    };
    const action = otherWay ? { label: otherWay, run: redo } : undefined;
    session.bring(changes, { text: report, offersUndo: true, action });
    return true;
  } catch (error) {
    session.say({ text: `Nothing was added. ${messageOf(error)}`, isProblem: true });
    return false;
  }
}
