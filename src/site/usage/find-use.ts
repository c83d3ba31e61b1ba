import { Children, createElement, isValidElement, type ReactElement, type ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import * as upfront from "../../../components/index.ts";
import { eventOf, kebabCase } from "../../elements/names.js";

/** How an example uses its pattern at first, in the terms of the pattern's custom element. */
export interface Use {
  /** As in `upfront-ui/elements/<name>`. */
  name: string;
  data: Record<string, unknown>;
  events: string[];
}

type Element = ReactElement<Record<string, unknown> & { children?: ReactNode }>;

const NAMES = new Map<unknown, string>(Object.entries(upfront).map(([name, it]) => [it, name]));

const patternsIn = (tree: ReactNode): Element[] =>
  Children.toArray(tree)
    .filter((node): node is Element => isValidElement(node))
    .flatMap((node) => (NAMES.has(node.type) ? node : patternsIn(node.props.children)));

/** Runs the example once, and reads the props that it passes to its pattern. */
export function findUse(example: () => ReactNode): Use {
  let patterns: Element[] = [];
  // Called from a component, because the example may use hooks.
  const Probe = (): null => {
    patterns = patternsIn(example());
    return null;
  };
  renderToStaticMarkup(createElement(Probe));
  const [pattern] = patterns;
  if (!pattern || patterns.length > 1) {
    throw new Error(
      `${example.name} must return exactly one pattern, and not through another component, so that Usage can show it as HTML and Vue.`,
    );
  }

  const props = Object.entries(pattern.props).filter(([, value]) => value !== undefined);
  return {
    name: kebabCase(NAMES.get(pattern.type) ?? ""),
    data: Object.fromEntries(props.filter(([, value]) => typeof value !== "function")),
    events: props.filter(([, value]) => typeof value === "function").map(([name]) => eventOf(name)),
  };
}
