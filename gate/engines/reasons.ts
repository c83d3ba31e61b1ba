import postcss, { AtRule, Rule, type Node } from "postcss";
import type { Baseline } from "../record/recording.ts";
import type { Result } from "../judge/result.ts";
import { ENGINE_TITLES, type Engine } from "../shared/engines.ts";

const FOR_SOME_ENGINES = /@supports|-moz-|-webkit-/;

/**
 * Words a change that another engine drew, given Chromium's result for the same shot. Edits are
 * tried only in Chromium, so a rule that it may have ignored is named as a suspect, not as the cause.
 */
export function describeEngineChange(engine: Engine, chromium: Result | undefined): string {
  const { approved, current } = chromium?.recordings ?? {};
  const [before, after] = [listDeclarations(approved), listDeclarations(current)];
  const [suspect, ...others] = [
    ...after.filter((it) => !before.includes(it)).map((it) => `the new ${it}`),
    ...before.filter((it) => !after.includes(it)).map((it) => `the lost ${it}`),
  ];
  const contrast =
    chromium?.verdict === "changed" ? ", as Chromium does" : " that Chromium does not";
  const hint =
    suspect && `. Suspect ${suspect}${others.length > 0 ? `, and ${others.length} more` : ""}`;
  return `${ENGINE_TITLES[engine]} draws a change${contrast}${hint ?? ""}`;
}

function listDeclarations(recording: Baseline | undefined): string[] {
  const declarations: string[] = [];
  for (const [name, bytes] of recording?.files ?? []) {
    if (!name.endsWith(".css")) continue;
    postcss.parse(bytes.toString()).walkDecls(({ prop, value, parent }) => {
      declarations.push(within(parent, `${prop}: ${value}`));
    });
  }
  return declarations.filter((it) => FOR_SOME_ENGINES.test(it));
}

function within(node: Node | undefined, text: string): string {
  if (node instanceof Rule) return within(node.parent, `${node.selector} { ${text} }`);
  if (!(node instanceof AtRule)) return text;
  const opening = `@${node.name} ${node.params}`;
  return within(node.parent, node.name === "layer" ? text : `${opening} { ${text} }`);
}
