import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import type { GateConfig, PageConfig } from "upfront-gate";
import siteConfig from "../../gate.config.ts";

const GATE = resolve("gate/cli/main.ts");

/** This site's config without its build, for the pages whose name starts with `prefix`. */
export function configOfSite(prefix: string): Omit<GateConfig, "pages"> & { pages: PageConfig[] } {
  const { darkMode, themeParameter, strict } = siteConfig;
  const pages = siteConfig.pages().filter(({ name }) => name?.startsWith(prefix));
  return { site: resolve("dist"), pages, darkMode, themeParameter, strict };
}

/** A folder to approve and check in, so that the project's own baselines play no part. */
export class GateProject {
  readonly root = mkdtempSync(join(tmpdir(), "upfront-bench-"));

  write(file: string, content: string): void {
    writeFileSync(join(this.root, file), content);
  }

  configure(config: GateConfig): void {
    this.write("gate.config.mjs", `export default ${JSON.stringify(config)};`);
  }

  /** Runs Node, and returns what it printed. Any other exit code throws, so that no crash is timed. */
  async run(args: string[], env = {}, expectedCode = 0): Promise<string> {
    const options = {
      cwd: this.root,
      env: { ...process.env, CHROME_FLAGS: "", ...env },
      maxBuffer: Infinity,
    };
    const {
      code = 0,
      stdout,
      stderr,
    } = await promisify(execFile)(process.execPath, args, options).catch((error) => error);
    if (code === expectedCode) return stdout;
    throw new Error(`node ${args.join(" ")} exited ${code}.\n${stdout}${stderr}`);
  }

  gate(args: string[], env = {}, expectedCode = 0): Promise<string> {
    return this.run([GATE, ...args], env, expectedCode);
  }

  remove(path = "."): void {
    rmSync(join(this.root, path), { recursive: true, force: true });
  }
}
