import { eventOf } from "../../src/elements/names.js";

/** @typedef {import("./element-definitions.js").ElementSource} ElementSource */

/**
 * The declaration of `upfront-ui/elements/<name>`. It imports each type from its own file, because
 * a pattern's index leads to React's types, which the app may not have.
 * @type {(element: ElementSource) => string}
 */
export const declarationOf = ({ component, propsType, types, definition }) => {
  /** @type {(type: string) => string} */
  const from = (type) => `{ ${type} } from "../${types.get(type)?.replace(/tsx?$/, "js")}";`;
  if (!types.has(propsType)) {
    throw new Error(`The index of ${component} must export ${propsType}, the type of its props.`);
  }

  const events = Object.entries(definition.callbacks).map(([name, parameters]) => {
    const args = `Parameters<NonNullable<${propsType}["${name}"]>>`;
    const detail = parameters.map((parameter, index) => `${parameter}: ${args}[${index}]`);
    return `  "${eventOf(name)}": UpfrontEvent<{ ${detail.join("; ")} }>;\n`;
  });

  return `import type ${from(propsType)}
import type { UpfrontElement, UpfrontEvent } from "../src/elements/types.js";

export type { UpfrontEvent };
${[...types.keys()].map((type) => `export type ${from(type)}`).join("\n")}

export interface ${component}Events {
${events.join("")}}

export interface ${component}Element
  extends UpfrontElement<${component}Events>, Partial<Omit<${propsType}, "className">> {}

declare global {
  interface HTMLElementTagNameMap {
    "${definition.tag}": ${component}Element;
  }
}
`;
};
