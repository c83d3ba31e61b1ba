/** A server module that enforces the policy in these files. It runs in the folder that has them. */
export function toGuardCode(fileNames: readonly string[]): string {
  return `import { readFile } from "node:fs/promises";
import { createGuard, createMemoryStore, readAgent } from "upfront-ui/policy";

const names = [${fileNames.map((name) => JSON.stringify(name)).join(", ")}];
const agent = await readAgent(
  await Promise.all(names.map(async (name) => ({ name, text: await readFile(name, "utf8") }))),
);

// Wrap each call of a tool: await guard.run({ tool, input }, (input) => callTool(tool, input))
export const guard = createGuard({
  agent,
  // Totals, requests and receipts last until this process ends. In production, use createPostgresStore.
  store: createMemoryStore(),
  // Show the request to the person, then await guard.approve or guard.decline with its id.
  onRequest: (request) => console.log(request.id, request.status, request.text),
});
`;
}
