import { firstDraft } from "../draft.ts";

const inputSchema = (properties = {}) => ({ type: "object", properties });

export const TOOLS = [
  {
    name: "read_email",
    description: "Read an email",
    inputSchema: inputSchema(),
    annotations: { readOnlyHint: true },
  },
  {
    name: "send_email",
    description: "Send an email",
    inputSchema: inputSchema({ to: { type: "array", items: { type: "string" } } }),
  },
  {
    name: "refund",
    description: "Refund a customer",
    inputSchema: inputSchema({ amount: { type: "number" } }),
  },
  { name: "zork", inputSchema: inputSchema() },
];

export const listOf = (tools = TOOLS) => JSON.stringify({ tools });

/** A draft with these files, given by name. */
export const draftOf = (files) => ({
  ...firstDraft,
  source: "files",
  files: Object.entries(files).map(([name, text]) => ({ id: name, name, text })),
});
