import { realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { defaultExclude, defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { packageAlias } from "./src/site/package-alias.ts";

const INTEGRATION = "**/*.integration.test.{ts,tsx}";
const GATE = "gate/judge";
const ENGINES = "{gate,visual-tests}/engines";

// A child process reports real paths. The temporary folder is behind a link on macOS, and often has a short name on Windows.
const temporary = realpathSync.native(tmpdir());

const project = (test: TestProjectInlineConfiguration["test"]): TestProjectInlineConfiguration => ({
  extends: true,
  test,
});

export default defineConfig({
  resolve: { alias: packageAlias },
  test: {
    maxWorkers: "100%",
    env: { TMPDIR: temporary, TEMP: temporary },
    // Only a guard against a hang: the property tests take 30 s on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // No test may lean on another, so each run has an order of its own. A red one prints its seed.
    sequence: { shuffle: { tests: true } },
    projects: [
      project({
        name: "components",
        include: ["components/**/*.test.{ts,tsx}"],
        environment: "jsdom",
        setupFiles: ["components/test-support/setup.ts"],
      }),
      project({
        name: "node",
        include: ["{gate,src,scripts,visual-tests}/**/*.test.{ts,tsx}"],
        exclude: [...defaultExclude, INTEGRATION],
      }),
      project({
        name: "integration",
        include: [`{gate,src,scripts,visual-tests}/${INTEGRATION}`],
        exclude: [...defaultExclude, `${GATE}/**`, `${ENGINES}/**`],
      }),
      project({ name: "gate", include: [`${GATE}/${INTEGRATION}`] }),
      project({
        name: "engines",
        include: [`${ENGINES}/${INTEGRATION}`],
        testTimeout: 300_000,
        hookTimeout: 300_000,
      }),
    ],
  },
});
