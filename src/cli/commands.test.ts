import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test } from "vitest";
import { CapabilityStatement } from "../../components/capability-statement/index.ts";
import { useCommand } from "./test-support/command.ts";
import { policy, shop, tool, tools } from "./test-support/shop.ts";

const upfront = useCommand();
const run = (files, ...args) => upfront.run(args, { cwd: upfront.folder(files) });
const json = (files, ...args) => JSON.parse(run(files, ...args, "--json").stdout);
const both = ["tools.json", "policy.yaml"];

describe("usage", () => {
  test.each(["statement", "explain", "init", "tools", "contract"])("%s has help", (command) => {
    const { status, stdout } = upfront.run([command, "--help"]);
    expect(stdout).toContain(`Usage: upfront ${command}`);
    expect(status).toBe(0);
  });

  test("help knows the hook too", () => {
    expect(upfront.run(["help", "hook"]).stdout).toContain("Usage: upfront hook");
  });

  test.each([
    [[], "Usage: upfront COMMAND"],
    [["statment"], 'There is no command "statment"'],
    [["statement"], "Name a file or a live server"],
    [
      ["statement", "tools.json", "--jsno"],
      `Unknown option '--jsno'. See "upfront statement --help"`,
    ],
    [["statement", "missing.json"], "missing.json: It could not be read (no such file"],
    [["statement", "."], "It is a folder"],
    [["statement", "tools.json", "--now", "01/02/2026"], "--now is not an ISO time"],
    [["statement", "tools.json", "--now", "2026-02-30"], "--now is not an ISO time"],
    [["statement", ""], "A file's name is empty"],
    [["init", "tools.json", "--out", ""], "--out is empty"],
    [["init", "tools.json", "--out", "tools.json/a.yaml"], "a folder in its path is a file"],
    [["statement", "tools.json", "--as", "kim"], "Write it as user:kim"],
    [["explain", "tools.json"], "Name the tool with --tool"],
    [
      ["explain", "tools.json", "--tool", "refund", "--input", "{amount: 1}"],
      "--input:1: This is not valid JSON",
    ],
    [["contract", "--check"], "There is no capability-contract.json"],
  ])("%j exits 2 and names the cause", (args, cause) => {
    expect(run(shop, ...args)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });
});

describe("statement", () => {
  test("prints the three tiers", () => {
    expect(run(shop, "statement", ...both).stdout).toMatchInlineSnapshot(`
      "Does on its own
        - Find an order  (find_order)

      Asks first
        - Refund a customer  (refund)
            Up to $2,000

      Never does
        - Refund a customer  (refund)
            Over $2,000
        - Delete an account  (delete_account)

      Built from 3 tools.
      4 of 4 rows still generated. Review each, and give it a text in the policy.
      "
    `);
  });

  test("prints the panel's props as JSON", () => {
    const statement = json(shop, "statement", ...both, "--now", "2026-09-02T18:00:00Z");
    expect(Object.keys(statement)).toEqual([
      "capabilities",
      "source",
      "status",
      "tierLabels",
      "warnings",
    ]);
    expect(statement.source).toEqual({ toolCount: 3, generatedAt: "2026-09-02T18:00:00.000Z" });
    expect(statement.capabilities).toContainEqual(
      expect.objectContaining({ tier: "ask", toolId: "refund", limit: "Up to $2,000" }),
    );
  });

  test("the JSON renders the panel as it is", () => {
    const samples = "samples: [{ request: Return my order, steps: [{ tool: find_order }] }]";
    const props = json(
      { ...shop, "policy.yaml": policy + samples },
      "statement",
      ...both,
      "--fingerprint",
    );
    const html = renderToStaticMarkup(createElement(CapabilityStatement, props));
    expect(html.replace(/(<[^>]*>)+/g, "|")).toMatch(
      /Does on its own.*Find an order.*Asks first.*Up to \$2,000.*Never does.*Delete an account.*Return my order/,
    );
    expect(html).toContain("3 tools");
    expect(html).not.toContain(props.fingerprint);
  });

  test("prints every tool of a shared row, and the condition behind a worded limit", () => {
    const rule = {
      tool: "*",
      tier: "ask",
      text: "Change an order",
      purpose: "support",
      limitText: "For you",
    };
    const { stdout } = run(
      { ...shop, "p.json": { version: 1, rules: [rule] } },
      "statement",
      "tools.json",
      "p.json",
    );
    expect(stdout).toContain(
      "  - Change an order  (find_order, refund, delete_account)\n      For you\n      Exactly: For support\n",
    );
  });

  test.each([
    ["a byte-order mark and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["big-endian UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ])("files saved with %s give the clean files' result", (_, save) => {
    const saved = {
      "tools.json": save(JSON.stringify(tools, null, 2)),
      "policy.yaml": save(policy),
    };
    expect(json(saved, "statement", ...both).capabilities).toEqual(
      json(shop, "statement", ...both).capabilities,
    );
  });

  test("a file that is named twice is read once", () => {
    expect(json(shop, "statement", ...both, "./tools.json").source.toolCount).toBe(3);
  });

  test("output that is lost is no success", () => {
    const cwd = upfront.folder(shop);
    const readOnly = openSync(join(cwd, "policy.yaml"));
    const { status, stderr } = spawnSync(process.execPath, [upfront.bin(), "statement", ...both], {
      cwd,
      env: upfront.env(),
      stdio: ["ignore", readOnly, "pipe"],
    });
    closeSync(readOnly);
    expect(`${stderr}`).toContain("The output could not be written");
    expect(status).toBe(2);
  });

  test("settings that their host would skip exit 2 with file:line", () => {
    const settings = '{\n  "permissions": {\n    "deny": ["Bash"],\n  }\n}\n';
    const { status, stderr } = run({ "settings.json": settings }, "statement", "settings.json");
    expect(stderr).toMatch(/^settings.json:3: .*trailing comma/);
    expect(status).toBe(2);
  });

  test("input past a limit is refused", () => {
    const cwd = upfront.folder({
      "big.json": "",
      "deep.json": "[".repeat(5000) + "]".repeat(5000),
    });
    truncateSync(join(cwd, "big.json"), 32_000_001);
    expect(upfront.run(["statement", "big.json"], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("size limit of 32 MB"),
    });
    expect(upfront.run(["statement", "deep.json"], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("limit of 100 levels"),
    });
  });
});

describe("explain", () => {
  const refund = (amount) => [...both, "--tool", "refund", "--input", JSON.stringify({ amount })];

  test("names the deciding rule and its line", () => {
    expect(run(shop, "explain", ...refund(2000)).stdout).toMatchInlineSnapshot(`
      "Tier:     ask (asks first)
      Reason:   A rule needs a person to approve this: up to $2,000.
      Rule:     rules[1] (policy.yaml:4)
      Control:  confirm
      "
    `);
  });

  test("a refused call is an answer, not an error", () => {
    const { status, stdout } = run(shop, "explain", ...refund(2000.01), "--json");
    expect(JSON.parse(stdout)).toMatchObject({ tier: "never", reason: expect.any(String) });
    expect(status).toBe(0);
  });

  test("an input that cannot be compared is not said to be over the limit", () => {
    const files = {
      ...shop,
      "policy.yaml": policy.replace("tier: ask", "tier: auto\n    otherwise: ask"),
    };
    expect(json(files, "explain", ...refund("9")).reason).toContain("does not rule that out");
    expect(json(files, "explain", ...refund(9000)).reason).toMatch(/over \$2,000\.$/);
  });

  test("takes the context from flags", () => {
    const files = {
      ...shop,
      "policy.yaml": `${policy}capabilities: { refund: { requires: [pay] } }`,
    };
    expect(json(files, "explain", ...refund(5)).tier).toBe("never");
    expect(json(files, "explain", ...refund(5), "--grant", "pay").tier).toBe("ask");
  });
});

describe("init", () => {
  test.each(["upfront.policy.yaml", "drafts/policy.json"])(
    "drafts %s, which statement reads",
    (out) => {
      const cwd = upfront.folder(shop);
      expect(upfront.run(["init", "tools.json", "--out", out], { cwd }).stdout).toContain(
        "Drafted 3 rules",
      );
      const { capabilities, warnings } = JSON.parse(
        upfront.run(["statement", "tools.json", out, "--json"], { cwd }).stdout,
      );
      expect(capabilities.map(({ toolId, tier }) => `${toolId} ${tier}`)).toEqual([
        "find_order auto",
        "refund ask",
        "delete_account ask",
      ]);
      expect(warnings).toEqual([]);
    },
  );

  test("overwrites nothing", () => {
    const cwd = upfront.folder({ ...shop, "upfront.policy.yaml": "mine" });
    const { status, stderr } = upfront.run(["init", "tools.json"], { cwd });
    expect(stderr).toContain("Nothing was overwritten");
    expect(status).toBe(2);
    expect(readFileSync(join(cwd, "upfront.policy.yaml"), "utf8")).toBe("mine");
  });

  test("a server cannot talk its way into auto", () => {
    const readOnly = { readOnlyHint: true };
    const list = [
      tool("delete_orders", "Delete orders.", readOnly),
      tool("*", "List orders.", readOnly),
    ];
    const { policy, warnings } = json({ "tools.json": list }, "init", "tools.json", "--out", "-");
    expect(policy.rules).toMatchObject([{ tool: "delete_orders", tier: "ask" }]);
    expect(warnings).toEqual([expect.stringContaining("would match other tools")]);
  });
});

describe("what is printed", () => {
  const name = "wipe\u001b[2J\u009b31m\u202e\rdisk";
  const hostile = { "tools.json": [tool(name, "Read \u001b]0;title\u0007 files.")] };

  test.each(["statement", "statement --json", "init --out -"])(
    "%s lets no tool drive the terminal",
    (command) => {
      const { stdout, stderr } = run(hostile, ...command.split(" "), "tools.json");
      expect(stdout).toContain("wipe");
      expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
    },
  );

  describe("into a pipe", () => {
    const many = Array.from({ length: 4000 }, (_, at) => tool(`find_${at}`, `Find order ${at}.`));
    // Touching process.stdout makes the pipe refuse a write when it is full, as some parents do.
    const start = () =>
      spawn(
        process.execPath,
        [
          "--import=data:text/javascript,process.stdout",
          upfront.bin(),
          "statement",
          "tools.json",
          "--json",
        ],
        { cwd: upfront.folder({ "tools.json": many }), env: upfront.env() },
      );

    test("a slow reader gets all of it", async () => {
      const { stdout } = start();
      await once(stdout, "readable");
      await setTimeout(50);
      expect(JSON.parse(await text(stdout)).capabilities).toHaveLength(many.length);
    });

    test("a reader that leaves causes no error", async () => {
      const child = start();
      child.stdout.once("data", () => child.stdout.destroy());
      expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
    });
  });

  test("escaped JSON still holds the exact name", () => {
    expect(json(hostile, "statement", "tools.json").capabilities[0].toolId).toBe(name);
  });
});

test.each(["hook --nonsense", "--nonsense hook"])("%s warns and blocks nothing", (command) => {
  const { status, stderr } = upfront.run(command.split(" "), { input: "{}" });
  expect(stderr).toContain("--nonsense");
  expect(status).toBe(0);
});

describe("a damaged install", () => {
  const damaged = useCommand();
  test("does not make the hook block a call", () => {
    rmSync(join(dirname(damaged.bin()), "shield.js"));
    const { status, stderr } = damaged.run(["hook", "--advisory"]);
    expect(stderr).toContain("this call was not checked");
    expect(status).toBe(0);
  });
});
