/** A prop that takes data. */
export interface DataProp {
  name: string;
  attribute: string;
  /** How text, such as an attribute's value, is converted to the prop's type. */
  kind: "string" | "number" | "boolean" | "json";
  isRequired?: boolean;
}

/** A prop that takes a function. */
export interface CallbackProp {
  name: string;
  event: string;
  /** The names of the function's parameters, which become the keys of the event's `detail`. */
  parameters: string[];
}

/** What the package's build reads from a component's type. */
export interface Definition {
  tag: string;
  data: DataProp[];
  callbacks: CallbackProp[];
}
