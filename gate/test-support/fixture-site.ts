import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { dump } from "js-yaml";

const repo = join(import.meta.dirname, "../..");
const font = "node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";

export const CSS = readFileSync(join(import.meta.dirname, "fixtures/site.css"), "utf8");

export const CARD = `<main class="card">
  <h1 class="title">Refund an order<span class="tag">Asks first</span></h1>
  <p class="note">Up to <span id="limit">200</span> euros a day</p>
  <i class="logo"></i>
  <button class="action" aria-label="Change refunds">Change</button>
</main>
<script>limit.replaceWith("2", "00")</script>`;

/** A project with the layout that the gate expects, already built. */
export class FixtureSite {
  root = mkdtempSync(join(tmpdir(), "upfront-gate-"));

  constructor() {
    this.write("dist/site.css", CSS);
    this.write(
      "dist/logo.svg",
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="teal"/></svg>',
    );
    cpSync(join(repo, font), this.path("dist/inter.woff2"));
  }

  /** The same project in a folder of its own, for a test that changes it. */
  copy() {
    const twin = new FixtureSite();
    cpSync(this.root, twin.root, { recursive: true });
    return twin;
  }

  path(file) {
    return join(this.root, file);
  }

  read(file) {
    return readFileSync(this.path(file), "utf8");
  }

  write(file, content) {
    mkdirSync(dirname(this.path(file)), { recursive: true });
    writeFileSync(this.path(file), content);
  }

  remove(file = ".") {
    rmSync(this.path(file), { recursive: true });
  }

  example(name, { body = CARD, css = "", ...header } = {}) {
    this.write(`components/demo/examples/${name}.tsx`, `/*---\n${dump(header)}---*/\n`);
    this.write(
      `dist/examples/demo/${name}/index.html`,
      `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Demo</title>
      <link rel="stylesheet" href="/site.css"><style>${css}</style></head><body>${body}
      <script>setTimeout(() => (document.documentElement.dataset.ready = ""))</script></body></html>`,
    );
  }

  /** Every baseline file with the time it was written, to show what a command left alone. */
  baselines() {
    const files = globSync("**/*.*", { cwd: this.path("visual-tests/baselines") }).sort();
    const writtenAt = (file) => statSync(this.path(`visual-tests/baselines/${file}`)).mtimeMs;
    return Object.fromEntries(files.map((file) => [file, writtenAt(file)]));
  }

  /** Starts one of the real entry scripts, such as `cli/check.ts`. */
  start(script, args = [], env = {}) {
    return spawn(process.execPath, [join(repo, "gate", script), ...args], {
      cwd: this.root,
      env: { ...process.env, CI: "", CHROME_FLAGS: "", ...env },
    });
  }

  async run(script, args = [], env = {}) {
    const child = this.start(script, args, env);
    let output = "";
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (text) => (output += text));
    const [code] = await once(child, "close");
    return { code, output };
  }
}
