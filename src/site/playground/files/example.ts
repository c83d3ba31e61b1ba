import { firstDraft, type DraftFile } from "../draft.ts";

const [tools = "", policy = ""] = firstDraft.files.map(({ text }) => text);
const [policyHeading = ""] = policy.split("\n");
const toolNames = Array.from(tools.matchAll(/"name": ("[^"]+")/g), ([, name = ""]) => name);

export const isExampleTools = ({ text }: DraftFile): boolean => text === tools;
export const isUntouchedExample = ({ text }: DraftFile): boolean =>
  text === tools || text === policy;
/** True even after some of its rules have been edited. */
export const isExamplePolicy = ({ text }: DraftFile): boolean => text.startsWith(policyHeading);

/** The example's policy, if the other files no longer have any of the example's tools. */
export function orphanedExamplePolicy(files: readonly DraftFile[]): DraftFile | undefined {
  const others = files.filter((file) => !isExamplePolicy(file) && file.text.trim());
  const hasShopTools = others.some(({ text }) => toolNames.some((name) => text.includes(name)));
  return others.length > 0 && !hasShopTools ? files.find(({ text }) => text === policy) : undefined;
}
