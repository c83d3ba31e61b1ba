/** How text, such as an attribute's value, is converted to a prop's type. */
export type Kind = "string" | "number" | "boolean" | "json";

/** What the package's build reads from the type of a component's props. */
export interface Definition {
  tag: string;
  /** The props that take data. */
  data: Record<string, Kind>;
  /** The props that take a function, each with the names of its parameters. */
  callbacks: Record<string, string[]>;
  /** The props, of either sort, that are not optional. */
  required: string[];
}
