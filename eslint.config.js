import js from "@eslint/js";
import astro from "eslint-plugin-astro";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import jsxA11y from "eslint-plugin-jsx-a11y-x";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, includeIgnoreFile } from "eslint/config";
import globals from "globals";
import { fileURLToPath } from "node:url";
import typescript from "typescript-eslint";

const tests = ["**/*.test.*", "**/*.spec.*", "**/fixtures/**", "**/test-support/**"];

/** Each folder of the gate may import those before it, and nothing else of the project. */
const GATE_ORDER =
  "shared capture record audit baselines judge causes engines core sources report cli"
    .split(" ")
    .map((folder) => `gate/${folder}`);

/** What each folder may import, beside itself. The contributing page draws the same layout. */
const MAY_IMPORT = {
  "chat-app": [
    "components/index.ts",
    "components/styles.css",
    "src/policy/index.ts",
    "src/stores/postgres.ts",
  ],
  components: [],
  gate: [],
  ...Object.fromEntries(
    GATE_ORDER.map((folder, at) => [folder, ["gate/node_modules", ...GATE_ORDER.slice(0, at)]]),
  ),
  scripts: ["src/elements/names.js"],
  "src/elements": [],
  "src/examples": [],
  "src/policy/core": ["components"],
  "src/policy/readers": ["src/policy/core"],
  "src/policy/wording": ["components", "src/policy/core"],
  "src/policy/statement": ["components", "src/policy/core", "src/policy/wording"],
  "src/policy/contract": ["src/policy/core", "src/policy/readers", "src/policy/statement"],
  "src/policy/settings": ["components", "src/policy/core", "src/policy/statement"],
  "src/policy/guard": [
    "components",
    "src/policy/core",
    "src/policy/readers",
    "src/policy/statement",
  ],
  "src/policy/index.ts": ["components", "src/policy", "src/claude-code"],
  "src/claude-code": [
    "src/policy/core",
    "src/policy/readers",
    "src/policy/wording",
    "src/policy/contract",
  ],
  "src/stores": ["components", "src/policy/core", "src/policy/guard"],
  "src/cli": ["package.json", "src/policy", "src/claude-code", "src/stores"],
  "src/site": [
    "components",
    "gate/report/page.ts",
    "scripts/package",
    "src/elements/names.js",
    "src/examples",
    "src/policy",
    "src/claude-code",
  ],
  "src/pages": ["components", "scripts/package", "src/examples", "src/policy", "src/site"],
};

const zones = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  target: folder,
  from: ".",
  except: ["node_modules", folder, ...allowed],
  message: `${folder} may import ${allowed.join(", ") || "nothing else of the project"}.`,
}));

// Through tsconfig's paths, `upfront-ui` leads to the source and not to the built package.
const resolver = createNodeResolver({
  extensions: [".ts", ".tsx", ".js"],
  tsconfig: { configFile: fileURLToPath(new URL("tsconfig.json", import.meta.url)) },
});

const noNode = { regex: "^node:", message: "This code also runs in a browser." };
const noReact = { regex: "^react(-dom)?($|/)", message: "The policy library has no React." };
const onlyTypesOfComponents = {
  regex: String.raw`(^|/)components/(?!shared/wording\.ts$)`,
  allowTypeImports: true,
  message: "From components, the library takes only types and the wording check.",
};

const forbidImports = (files, ...patterns) => ({
  files,
  ignores: tests,
  rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] },
});

const physicalClass = String.raw`/(^|[\s:])-?([mp][lr]-|(left|right)-[\d[(fap]|(border|rounded)-([lr]|[tb][lr])(-|\s|$)|(text|float)-(left|right))/`;
const physicalProperty = "/^((margin|padding|border)(Left|Right).*|left|right)$/";
const useLogical = "Use the logical form (start, end, ms-, pe-), or right-to-left breaks.";

export default defineConfig(
  includeIgnoreFile(fileURLToPath(new URL(".gitignore", import.meta.url))),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["**/*.ts", "**/*.tsx"],
    ignores: tests,
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  {
    files: ["**/*.tsx"],
    extends: [jsxA11y.configs.strict, reactHooks.configs.flat.recommended],
    settings: { "jsx-a11y-x": { components: { Radio: "input" } } },
    // Safari drops the semantics of an unstyled list unless its role is spelled out.
    rules: { "jsx-a11y-x/no-redundant-roles": ["error", { ul: ["list"], ol: ["list"] }] },
  },
  {
    files: ["chat-app/**", "components/**", "gate/**", "scripts/**", "src/**"],
    ignores: tests,
    plugins: { "import-x": importX },
    settings: {
      "import-x/resolver-next": [resolver],
    },
    rules: { "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones }] },
  },
  {
    // The report's app and the package's build are bundled or run here, so they are not limited.
    files: ["gate/**/*.ts"],
    ignores: [...tests, "gate/report/app/**", "gate/report/bundle.ts"],
    rules: {
      "import-x/no-extraneous-dependencies": [
        "error",
        { devDependencies: false, packageDir: fileURLToPath(new URL("gate", import.meta.url)) },
      ],
      "no-restricted-imports": [
        "error",
        { name: "node:fs", importNames: ["globSync"], message: "Node 20 lacks it. Use listFiles." },
      ],
      "no-restricted-properties": [
        "error",
        { property: "groupBy", message: "Node 20 lacks it. Use shared/group-by.ts." },
        { property: "withResolvers", message: "Node 20 lacks it." },
      ],
    },
  },
  forbidImports(["src/policy/**", "src/claude-code/**"], noNode, noReact, onlyTypesOfComponents),
  forbidImports(["src/stores/**"], noReact, onlyTypesOfComponents),
  forbidImports(["components/**"], noNode, {
    regex: "^upfront-ui",
    message: "Only examples import the package by name.",
  }),
  forbidImports(["components/*/examples/**"], noNode, {
    regex: String.raw`^\.`,
    message: "An example runs as pasted, so it imports only from packages.",
  }),
  {
    files: ["components/**"],
    ignores: tests,
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: `Literal[value=${physicalClass}]`, message: useLogical },
        { selector: `TemplateElement[value.raw=${physicalClass}]`, message: useLogical },
        { selector: `Property[key.name=${physicalProperty}]`, message: useLogical },
      ],
    },
  },
);
