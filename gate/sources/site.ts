import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { PATIENCE } from "../shared/address.ts";
import { serveFolder } from "../shared/serve.ts";
import type { Config } from "./config/schema.ts";

/** Runs the config's build command. Its output is shown only if it fails. */
export async function runBuild(command: string, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  // In a process group of its own, the shell can be stopped together with what it started.
  const isGroup = process.platform !== "win32";
  const child = spawn(command, {
    shell: true,
    detached: isGroup,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const stop = () => {
    if (isGroup && child.pid && child.exitCode === null) process.kill(-child.pid);
    else child.kill();
  };
  signal.addEventListener("abort", stop);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => (output += text));
  }
  const [code] = await once(child, "close");
  signal.removeEventListener("abort", stop);
  signal.throwIfAborted();
  if (code !== 0) throw new Error(`The build failed.\n${stripVTControlCharacters(output).trim()}`);
}

/** Calls `use` with the address of the config's site, which ends with a slash. */
export async function withSite<Outcome>(
  config: Config,
  use: (url: string) => Promise<Outcome>,
): Promise<Outcome> {
  const folder = config.site ?? config.storybook;
  if (!folder) return use(await reach(config));
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`There is no folder ${folder} to take shots of. Build it first.`);
  }
  const site = await serveFolder(folder);
  try {
    return await use(site.url);
  } finally {
    await site.close();
  }
}

/** A server that is down must not look like a page that changed. */
async function reach({ url = [], pages }: Config): Promise<string> {
  const [first, ...others] = [url].flat().map((address) => {
    if (/^https?:\/\//.test(address) && URL.canParse(address)) return new URL(address);
    throw new Error(`"${address}" is not an address. Write it like http://localhost:3000/.`);
  });
  if (!first) throw new Error("The config's url is an empty list. Give it an address.");
  if (others.some(({ origin }) => origin !== first.origin)) {
    throw new Error("The addresses are on different sites. Check one site at a time.");
  }
  const signal = AbortSignal.timeout(PATIENCE);
  const response = await fetch(first, { redirect: "manual", signal }).catch((cause) => {
    throw new Error(`Nothing answers at ${first.origin}. Start the site first.`, { cause });
  });
  await response.body?.cancel();
  return first.origin + (pages ? first.pathname.replace(/\/?$/, "/") : "/");
}
