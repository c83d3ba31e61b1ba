// `npm run chat`: packs the package, unpacks it into the chat app, and starts that.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runSteps } from "./run-steps.js";
import { ensureDependencies } from "./setup/dependencies.js";
import { ensureNode } from "./setup/node.js";
import { failureOf, SetupError } from "./setup/shell.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** The app's other packages are found further up, in the repository's own node_modules. */
const INSTALLED = "chat-app/node_modules/upfront-ui";

/** @type {(command: string, ...args: string[]) => void} */
const mustRun = (command, ...args) => {
  const failure = failureOf(command, args);
  if (failure !== undefined) throw new SetupError(`${failure}\n\n${command} failed.`);
};

try {
  const node = ensureNode();
  ensureDependencies();
  console.log("Packing upfront-ui");
  rmSync(INSTALLED, { recursive: true, force: true });
  mkdirSync(INSTALLED, { recursive: true });
  mustRun("npm", "pack", "--pack-destination", INSTALLED);
  const [tarball] = readdirSync(INSTALLED);
  mustRun("tar", "-xzf", `${INSTALLED}/${tarball}`, "-C", INSTALLED, "--strip-components=1");
  const serve = { title: "Serve", command: ["chat-app/server/main.ts"] };
  process.exitCode = await runSteps(node, [serve], []);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
