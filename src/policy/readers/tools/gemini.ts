import type { Tool } from "../../core/model.ts";
import { builtInTool } from "./built-in.ts";
import { basicTool, child, fieldsOf, itemsOf, recordOf, textsOf, type Entry } from "./entry.ts";

// Recorded requests spell every key in camel case or in snake case.
const DECLARATIONS = /^function_?declarations$/i;
const BUILT_IN =
  /^(google_?(search(_?retrieval)?|maps)|enterprise_?web_?search|code_?execution|url_?context|file_?search|retrieval|computer_?use)$/i;

export function isGeminiTool(fields: Record<string, unknown>): boolean {
  return Object.keys(fields).some((key) => DECLARATIONS.test(key) || BUILT_IN.test(key));
}

export function readGeminiTool(entry: Entry): Tool[] {
  return Object.entries(fieldsOf(entry)).flatMap(([key, value]) => {
    if (BUILT_IN.test(key) && value) return [builtInTool(entry, key)];
    if (!DECLARATIONS.test(key)) return [];
    return itemsOf(child(entry, key)).map((declaration) => {
      const { parameters, parametersJsonSchema, parameters_json_schema } = fieldsOf(declaration);
      return basicTool(declaration, parameters ?? parametersJsonSchema ?? parameters_json_schema);
    });
  });
}

/** Marks the functions that a request's `allowedFunctionNames` leaves out. */
export function narrowToAllowed(tools: Tool[], request: Record<string, unknown>): Tool[] {
  const toolConfig = recordOf(request.toolConfig ?? request.tool_config);
  const calling = recordOf(
    toolConfig?.functionCallingConfig ?? toolConfig?.function_calling_config,
  );
  const allowed = new Set(
    textsOf(calling?.allowedFunctionNames ?? calling?.allowed_function_names),
  );
  if (allowed.size === 0) return tools;
  return tools.map((tool) =>
    allowed.has(tool.name) || tool.providerRun ? tool : { ...tool, approval: "never" },
  );
}
