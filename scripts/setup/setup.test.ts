import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, it } from "vitest";

let root;
beforeEach(({ skip }) =>
  skip(
    process.platform === "win32",
    "Shell scripts stand in for the programs, and need a POSIX shell.",
  ),
);
beforeEach(() => void (root = realpathSync(mkdtempSync(join(tmpdir(), "upfront-setup-")))));
afterEach(() => root && rmSync(root, { recursive: true }));

/** Writes a shell script that stands in for a program. */
function program(path, script = "", mode = 0o755) {
  const file = join(root, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `#!/bin/sh\n${script}\n`, { mode });
  return file;
}

/** Calls one function of the set-up in the empty folder, with only its `bin` on PATH. */
function call(file, name, { version = process.versions.node, env = {}, need = "" } = {}) {
  const script = `
    import { ${name}, ${need} } from "${new URL(file, import.meta.url)}";
    import { SetupError } from "${new URL("shell.js", import.meta.url)}";
    Object.defineProperty(process.versions, "node", { value: "${version}" });
    try {
      const result = ${name}(${need}) ?? "";
      console.log(typeof result === "string" ? result : JSON.stringify(result));
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      console.log("SetupError:", error.message);
    }`;
  const run = spawnSync(process.execPath, ["--input-type=module", "--eval", script], {
    cwd: root,
    env: { PATH: join(root, "bin"), ...env },
    encoding: "utf8",
  });
  expect(run.stderr).toBe("");
  return run.stdout.trim();
}

describe("Node", () => {
  const PRIVATE = ".toolchain/node-24/bin/node";
  const ensureNode = (version, need) => call("node.js", "ensureNode", { version, need });

  it.each(["22.23.4", "22.100.0", "23.6.0", "24.2.0", "25.0.0"])(
    "serves the site on %s",
    (version) => {
      expect(ensureNode(version)).toBe(process.execPath);
    },
  );

  it.each(["22.23.4", "24.16.0", "26.3.0"])("runs the checks on %s", (version) => {
    expect(ensureNode(version, "LINT_NODE")).toBe(process.execPath);
  });

  it.each(["23.11.0", "24.2.0"])("asks for another than %s only for the checks", (version) => {
    expect(ensureNode(version, "LINT_NODE")).toContain(
      `The checks need Node 22.23.4 or a later 22, or 24.16.0 or later, and this is ${version}.`,
    );
  });

  it.each(["20.19.0", "22.23.3"])("says what to install on %s with no micromamba", (version) => {
    expect(ensureNode(version)).toBe(
      `SetupError: The site needs Node 22.23.4 or a later 22, or 23.6.0 or later, and this is ${version}. ` +
        "Install that Node, or install micromamba and run this again to get a private copy.",
    );
  });

  it("uses the private copy on a second run", () => {
    const node = program(PRIVATE, "echo v24.16.0");
    expect(ensureNode("20.19.0")).toBe(node);
  });

  it("replaces a private copy that is too old, and passes on why that failed", () => {
    program(PRIVATE, "echo v24.2.0");
    program("bin/micromamba", "echo No network >&2; exit 1");
    expect(ensureNode("20.19.0", "LINT_NODE")).toMatch(/SetupError: No network\s+The checks need/);
  });
});

describe("the browser", () => {
  const ensureBrowser = (env) => call("browser.js", "ensureBrowser", { env });
  beforeEach(() => void program("bin/chromium"));

  it("is the one at CHROME_PATH, or else one on PATH", () => {
    const chosen = program("my chrome");
    mkdirSync(join(root, "bin/chromium-headless-shell"));
    expect(ensureBrowser({ CHROME_PATH: chosen })).toBe(chosen);
    expect(ensureBrowser({})).toBe(join(root, "bin/chromium"));
  });

  it("is tested in both builds, and a build that is missing is named", () => {
    const ensureBothBuilds = () => call("browser.js", "ensureBothBuilds");
    expect(ensureBothBuilds()).toMatch(/^There is no headless shell here.*\n.*"full Chromium"/);
    program("bin/chromium-headless-shell");
    expect(JSON.parse(ensureBothBuilds())).toEqual([
      { name: "headless shell", path: join(root, "bin/chromium-headless-shell") },
      { name: "full Chromium", path: join(root, "bin/chromium") },
    ]);
  });

  it.each(["missing", "Chrome.app", "Chrome.app/Info.plist"])("is not %s", (path) => {
    program("Chrome.app/Info.plist", "", 0o644);
    expect(ensureBrowser({ CHROME_PATH: path })).toBe(
      `SetupError: CHROME_PATH is ${path}, which is not a program that can be run. ` +
        "Point it at the browser's executable file, or unset it.",
    );
  });
});

it("installs dependencies until that works, and then only for a new lockfile", () => {
  const ensureDependencies = () => call("dependencies.js", "ensureDependencies");
  mkdirSync(join(root, "node_modules"));
  writeFileSync(join(root, "package-lock.json"), "1");
  program("bin/npm", "echo No network; exit 1");
  expect(ensureDependencies()).toMatch(/SetupError: No network\s+npm ci failed/);
  program("bin/npm");
  expect(ensureDependencies()).toBe("Installing dependencies with npm ci");
  expect(ensureDependencies()).toBe("");
  writeFileSync(join(root, "package-lock.json"), "2");
  expect(ensureDependencies()).toBe("Installing dependencies with npm ci");
});

describe("other engines", () => {
  it("takes Firefox and its driver from PATH, and installs nothing", () => {
    program("bin/firefox");
    program("bin/geckodriver");
    program("bin/apt-get", "exit 1");
    expect(call("engines.js", "ensureFirefox")).toBe("");
  });

  it("says what to install where it cannot", () => {
    program("bin/Xvfb");
    expect(call("engines.js", "ensureWebKit")).toMatch(
      /^SetupError: There is no WebKitWebDriver here.*apt-get install webkit2gtk-driver/,
    );
  });
});
