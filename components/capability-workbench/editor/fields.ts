import type { CapabilityWorkbenchLabels } from "../labels";
import type { WorkbenchKind } from "../types";

type Label = keyof CapabilityWorkbenchLabels;

/** What is typed in each field, by its key in the document. */
export type Values = Readonly<Record<string, string>>;

/** Why a field can't be saved: a label, and what fills its placeholders. */
export interface FieldError {
  label: Label;
  values?: Record<string, string | number>;
}

/** Converts between a document's value and the text in its field. `read` never gets blank text. */
interface Codec {
  show: (value: unknown) => string;
  read: (text: string, values: Values) => { value: unknown } | FieldError;
}

export interface Field extends Codec {
  key: string;
  label: Label;
  hint?: Label;
  isRequired?: boolean;
  /** Shown in the code font, left to right, with no spelling check. */
  isCode?: boolean;
  /** Makes it a text area. */
  lines?: number;
  choices?: readonly (readonly [value: string, label: Label])[];
  appliesTo?: (values: Values) => boolean;
}

const asTyped = (value: unknown) => (value == null ? "" : String(value));

function text(most = Infinity, shape?: { pattern: RegExp; error: Label }): Codec {
  return {
    show: asTyped,
    read(typed) {
      const value = typed.trim();
      if ([...value].length > most) return { label: "lengthFault", values: { count: most } };
      return shape && !shape.pattern.test(value) ? { label: shape.error } : { value };
    },
  };
}

function list(): Codec {
  return {
    show: (value) => (Array.isArray(value) ? value.join("\n") : asTyped(value)),
    read: (typed) => ({ value: typed.split("\n").flatMap((line) => line.trim() || []) }),
  };
}

function pairs(joiner: string): Codec {
  const separator = joiner.trim();
  return {
    show: (value) =>
      Object.entries(value ?? {})
        .map((pair) => pair.join(joiner))
        .join("\n"),
    read(typed) {
      const entries = new Map<string, string>();
      for (const [index, content] of typed.split("\n").entries()) {
        if (!content.trim()) continue;
        const [before = "", ...after] = content.split(separator);
        const name = before.trim();
        const values = { line: index + 1, separator };
        if (after.length === 0 || !/^\S+$/.test(name)) return { label: "pairFault", values };
        if (entries.has(name)) return { label: "repeatFault", values };
        entries.set(name, after.join(separator).trim());
      }
      return { value: Object.fromEntries(entries) };
    },
  };
}

function readTurns(typed: string): ReturnType<Codec["read"]> {
  const digits = typed.normalize("NFKC").trim();
  if (!/^\d{1,15}$/.test(digits)) return { label: "maxTurnsFault" };
  return { value: Number(digits) || undefined };
}

function readUrl(typed: string, { type }: Values): ReturnType<Codec["read"]> {
  const value = typed.trim();
  const scheme = type === "ws" ? "ws" : "http";
  // The host expands ${NAME}, which may stand for any part of the address, its start included.
  const shape = new RegExp(String.raw`^(${scheme}s?://[^\s/?#]|\$\{)\S*$`, "i");
  return shape.test(value) ? { value } : { label: "urlFault", values: { scheme: `${scheme}s` } };
}

function serverFields(): Field[] {
  const isLocal = ({ type }: Values) => type === "stdio";
  const local = { isCode: true, appliesTo: isLocal };
  const remote = { isCode: true, appliesTo: (values: Values) => !isLocal(values) };
  return [
    {
      key: "name",
      label: "nameField",
      hint: "serverNameHint",
      isRequired: true,
      isCode: true,
      ...text(64, { pattern: /^[\w-]+$/, error: "serverNameFault" }),
    },
    { key: "description", label: "descriptionField", lines: 2, ...text() },
    {
      key: "type",
      label: "typeField",
      isRequired: true,
      choices: [
        ["stdio", "stdioType"],
        ["http", "httpType"],
        ["sse", "sseType"],
        ["ws", "wsType"],
      ],
      ...text(),
      show: (value) => asTyped(value) || "stdio",
    },
    { key: "command", label: "commandField", isRequired: true, ...local, ...text() },
    { key: "args", label: "argsField", hint: "argsHint", lines: 2, ...local, ...list() },
    { key: "env", label: "envField", hint: "envHint", lines: 2, ...local, ...pairs("=") },
    { key: "url", label: "urlField", isRequired: true, ...remote, show: asTyped, read: readUrl },
    {
      key: "headers",
      label: "headersField",
      hint: "headersHint",
      lines: 2,
      ...remote,
      ...pairs(": "),
    },
  ];
}

export function fieldsOf(kind: WorkbenchKind): Field[] {
  if (kind === "mcp") return serverFields();

  const common: Field[] = [
    {
      key: "name",
      label: "nameField",
      hint: "nameHint",
      isRequired: true,
      isCode: true,
      ...text(64, { pattern: /^[a-z\d]+(-[a-z\d]+)*$/, error: "nameFault" }),
    },
    {
      key: "description",
      label: "descriptionField",
      hint: "descriptionHint",
      isRequired: true,
      lines: 2,
      ...text(kind === "skill" ? 1024 : Infinity),
    },
    // Indentation means something in Markdown, so the body is not trimmed.
    {
      key: "body",
      label: "bodyField",
      isRequired: true,
      lines: 5,
      show: asTyped,
      read: (value) => ({ value }),
    },
  ];
  const tools = { isCode: true, lines: 2, ...list() };

  return kind === "skill"
    ? [
        ...common,
        { key: "allowedTools", label: "allowedToolsField", hint: "allowedToolsHint", ...tools },
      ]
    : [
        ...common,
        {
          key: "maxTurns",
          label: "maxTurnsField",
          hint: "maxTurnsHint",
          show: (value) => (value === 0 ? "" : asTyped(value)),
          read: readTurns,
        },
        { key: "tools", label: "toolsField", hint: "toolsHint", ...tools },
      ];
}
