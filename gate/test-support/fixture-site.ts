import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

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

export const CONFIG = {
  site: "dist",
  darkMode: { attribute: "data-theme" },
  themeParameter: "theme",
  ready: "html[data-ready]",
  minHeight: 0,
  watch: ["{pages,dist}/**"],
  baselines: "visual-tests/baselines",
  strict: true,
  commands: {
    check: "npm run visual --",
    approve: "npm run visual:approve --",
    review: "npm run visual:review --",
  },
};

export const listFixturePages = () =>
  process
    .getBuiltinModule("node:fs")
    .globSync("pages/*.json")
    .sort()
    .map((file) => JSON.parse(process.getBuiltinModule("node:fs").readFileSync(file, "utf8")));

/** A project with a config and a built site. */
export class FixtureSite {
  root = mkdtempSync(join(tmpdir(), "upfront-gate-"));

  constructor() {
    this.configure();
    this.write("dist/site.css", CSS);
    this.write(
      "dist/logo.svg",
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="teal"/></svg>',
    );
    cpSync(join(repo, font), this.path("dist/inter.woff2"));
  }

  configure(more = {}) {
    const options = JSON.stringify({ ...CONFIG, ...more });
    this.write("gate.config.mjs", `export default { pages: ${listFixturePages}, ...${options} };`);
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
    const page = { name: `demo/${name}`, path: `examples/demo/${name}/`, ...header };
    this.write(`pages/${name}.json`, JSON.stringify(page));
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

  /** Starts the real command, such as `check`. */
  start(command, args = [], env = {}) {
    return spawn(process.execPath, [join(repo, "gate/cli/main.ts"), command, ...args], {
      cwd: this.root,
      env: { ...process.env, CI: "", CHROME_FLAGS: "", ...env },
    });
  }

  async run(command, args = [], env = {}) {
    const child = this.start(command, args, env);
    let output = "";
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (text) => (output += text));
    const [code] = await once(child, "close");
    return { code, output };
  }
}
