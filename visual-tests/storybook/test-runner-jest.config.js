import { getJestConfig } from "@storybook/test-runner";
import { launchOptions } from "../../gate/capture/browser.ts";

export default {
  ...getJestConfig(),
  testTimeout: 60_000,
  // Jest would index these, and trip over the package.json files in them.
  modulePathIgnorePatterns: ["<rootDir>/.toolchain", "<rootDir>/.cache"],
  testEnvironmentOptions: {
    "jest-playwright": {
      browsers: ["chromium"],
      exitOnPageError: false,
      launchOptions: launchOptions(),
    },
  },
};
