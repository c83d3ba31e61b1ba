import { readPolicy } from "../core/format/read.ts";
import type { Policy } from "../core/format/types.ts";
import { checkSize, type Document, type SourceFile } from "../core/document.ts";
import { InputError } from "../core/input-error.ts";
import type { LoadHostReader } from "./host-reader.ts";
import { parseJson } from "./json.ts";
import { isRecord } from "../core/collections.ts";
import { parseYaml } from "./yaml.ts";
import type { Tool } from "../core/model.ts";
import { readToolList } from "./tools/tool-list.ts";

/** A host's files are only set aside, because the host reads them together. */
export type Recognised = { tools: Tool[] } | { policy: Policy } | { hostFile: SourceFile };

/** By the file's name, or by its first characters when it was pasted and has no useful name. */
function syntaxOf({ name, text }: SourceFile): "json" | "yaml" | "markdown" {
  if (/\.(md|markdown)$/i.test(name)) return "markdown";
  if (/\.ya?ml$/i.test(name)) return "yaml";
  const start = text.trimStart();
  if (/\.json[c5]?$/i.test(name) || /^([[{]|\/[/*])/.test(start)) return "json";
  return start.startsWith("---") && start.includes("\n---") ? "markdown" : "yaml";
}

const POLICY_FIELDS = ["default", "principal", "aliases", "grants", "delegations", "samples"];

function isPolicy(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const hasField = isRecord(value.capabilities) || POLICY_FIELDS.some((field) => field in value);
  return "rules" in value || ("version" in value && hasField && !("tools" in value));
}

/** Finds out what kind of file this is, and reads it unless it belongs to a host. */
export async function recognise(
  file: SourceFile,
  loadHostReader: LoadHostReader,
): Promise<Recognised> {
  const refusal = (message: string): InputError => new InputError(message, { file: file.name });
  const isHostFile = async (json?: unknown): Promise<boolean> =>
    (await loadHostReader()).isHostFile(file, json);

  checkSize(file);
  if (file.text.trim() === "") throw refusal("The file is empty, so there is nothing to read.");
  if (/\.[cm]?[jt]sx?$/i.test(file.name)) {
    throw refusal(
      "This is code, which is never run here. Save its policy or tools as JSON or YAML, or pass them to defineAgent.",
    );
  }
  const syntax = syntaxOf(file);
  if (syntax === "markdown") return { hostFile: file };
  if (file.text.trimStart().startsWith("```")) {
    throw refusal(
      "The text is inside a Markdown code fence, so it was not read. Remove the fence.",
    );
  }

  let document: Document;
  try {
    document =
      syntax === "yaml" ? await parseYaml(file) : parseJson(file, { uniqueKeys: isPolicy });
  } catch (error) {
    // The host's reader can also say what the host does with a broken file.
    if (syntax === "json" && (await isHostFile())) return { hostFile: file };
    throw error;
  }

  const { value } = document;
  if (isPolicy(value)) return { policy: readPolicy(document) };
  const tools = readToolList(document);
  if (tools) return { tools };
  if (syntax === "json" && (await isHostFile(value))) return { hostFile: file };
  if (isRecord(value) && typeof value.version === "number") return { policy: readPolicy(document) };
  const { fileKinds } = await loadHostReader();
  throw refusal(
    `This is not a tool list, a policy, ${fileKinds}, so it was not read. A tool list is an array or has a tools field; a policy has version and rules.`,
  );
}
