import { messageOf } from "../../../policy/core/input-error.ts";
import type { Message, Session } from "../drafts/session.ts";
import { counted } from "../words.ts";
import type { Review } from "./entries.ts";
import { NEW_POLICY, PolicyEditor } from "./policy-editor.ts";

export type Edit = (editor: PolicyEditor) => void;

/** With no policy nothing is known of grants. With one, a tool that lacks its grant is refused. */
function grantsMessage({ entries }: Review): Message | undefined {
  const grants = new Set(entries.flatMap(({ tool }) => tool?.definition.requires ?? []));
  if (grants.size === 0) return undefined;
  return {
    text: `Some tools are now Never, until ${NEW_POLICY.name} gives ${counted(grants.size, "grant")}. If the agent has them, add  grants: [${[...grants].join(", ")}]`,
    offersUndo: true,
  };
}

/** Makes edits, each on the result of the last, as one step. It returns whether they were made. */
export function editPolicy(
  session: Session,
  review: Review,
  edits: Edit[],
  message?: Message,
): boolean {
  const before = session.state.draft;
  let draft = before;
  try {
    for (const edit of edits) {
      const editor = new PolicyEditor(draft, review);
      edit(editor);
      draft = { ...draft, ...editor.changes() };
    }
  } catch (error) {
    session.say({ text: `Nothing was changed. ${messageOf(error)}`, isProblem: true });
    return false;
  }
  const isFirst = draft.files.length > before.files.length;
  session.change(draft, (isFirst ? grantsMessage(review) : undefined) ?? message);
  return true;
}
