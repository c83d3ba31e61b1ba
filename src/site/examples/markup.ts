import { createElement, type ComponentType } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { Example } from "../../examples/catalog.ts";

const modules = import.meta.glob<ComponentType>("/components/*/examples/*.tsx", {
  import: "default",
});

/** An example as it first appears, as HTML. */
export async function markupOf({ file }: Example): Promise<string> {
  const component = await modules[`/${file}`]?.();
  if (!component) throw new Error(`${file} must have a React component as its default export.`);
  return renderToStaticMarkup(createElement(component));
}

/** Fails the build when guidance points at a part that its example lacks. */
export async function checkSlot(example: Example, slot: string): Promise<void> {
  const markup = await markupOf(example);
  // The static markup of a loading example lacks the parts that it draws later.
  if (markup.includes(`data-slot="${slot}"`) || markup.includes('data-status="loading"')) return;
  throw new Error(`The guidance points at data-slot="${slot}", and ${example.file} has none.`);
}
