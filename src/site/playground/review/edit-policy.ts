import { messageOf } from "../../../policy/core/input-error.ts";
import type { Message, Session } from "../drafts/session.ts";
import { readFiles } from "../files/read-files.ts";
import { counted } from "../words.ts";
import type { Review } from "./entries.ts";
import { PolicyEditor } from "./policy-editor.ts";
import { NEW_POLICY } from "./policy-files.ts";

export type Edit = (editor: PolicyEditor) => void;

/** Grants are checked only once there is a policy, so a first policy can make some tools never. */
function grantsMessage({ entries }: Review): Message | undefined {
  const grants = new Set(entries.flatMap(({ tool }) => tool?.definition.requires ?? []));
  if (grants.size === 0) return undefined;
  return {
    text: `Some tools are now Never, because they need ${counted(grants.size, "grant")} that ${NEW_POLICY.name} does not give. If the agent has them, add this line under Files: grants: [${[...grants].join(", ")}]`,
    offersUndo: true,
  };
}

/**
 * Makes the edits as one step of Undo, and resolves to whether they were made. Each edit starts
 * from a fresh reading of the files, because the review on screen may be an edit behind.
 */
export function editPolicy(session: Session, edits: Edit[], message?: Message): Promise<boolean> {
  return session.inTurn(async function apply(): Promise<boolean> {
    const before = session.state.draft;
    let draft = before;
    let notice = message;
    try {
      for (const edit of edits) {
        const { review, problem } = await readFiles(draft);
        if (!review) throw new Error(problem);
        const editor = new PolicyEditor(draft, review);
        edit(editor);
        draft = editor.toDraft();
        if (review.policyIds.length === 0) notice = grantsMessage(review) ?? notice;
      }
    } catch (error) {
      session.say({ text: `Nothing was changed. ${messageOf(error)}`, isProblem: true });
      return false;
    }
    // Something else changed the draft while the files were read, and must not be overwritten.
    if (session.state.draft !== before) return apply();
    session.change(draft, notice);
    return true;
  });
}
