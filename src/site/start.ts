import { parseArgs } from "node:util";
import { siteBase } from "./settings.ts";
import { serve } from "./serve.ts";

try {
  const { values } = parseArgs({
    options: { port: { type: "string", default: "4321" }, "dry-run": { type: "boolean" } },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535)
    throw new Error(`"${values.port}" is not a port number`);
  if (values["dry-run"]) process.exit(0);
  const { url } = await serve("dist", { port: Number(values.port), base: siteBase });
  console.log(`The site is at ${url}\nThe pattern page is ${url}patterns/capability-statement/`);
} catch (error) {
  const cause = error instanceof Error ? error.message : error;
  console.error(`Could not serve the site: ${cause}. Choose a port with npm start -- --port N.`);
  process.exit(1);
}
