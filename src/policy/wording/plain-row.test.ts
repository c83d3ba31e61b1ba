import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { plainRow } from "./plain-row.ts";

const row = (name, description, properties, annotations) =>
  plainRow({ name, description, inputSchema: { type: "object", properties }, annotations });
const plain = (text) => ({ text });
const flag = { type: "boolean" };

describe("a row keeps its author's words", () => {
  it.each([
    ["drop_price", "Drop the price of a product", "Drop the price of a product"],
    ["drop_ship", "Drop ship an order", "Drop ship an order"],
    ["execute_contract", "Execute a contract", "Execute a contract"],
    ["list_gists", "Lists gists and labels. Call it first.", "List gists and labels"],
    ["add_guest", "This tool will add a guest to a booking.", "Add a guest to a booking"],
    ["get_label", "Gets a label or creates it", "Get a label or create it"],
    ["find_slots", "Find free slots, always call this before booking", "Find free slots"],
    ["get_memo", "Get a memo (as JSON)", "Get a memo"],
    ["get_van", "Get a van by its plate", "Get a van by its plate"],
    ["get_rota", "## Purpose\n1. **Retrieves** a rota.", "Retrieve a rota"],
    ["get_weather", "The weather for a city", "Get weather"],
    ["cancelOrder", undefined, "Cancel order"],
  ])("%s: %j", (name, description, text) => {
    expect(row(name, description)).toEqual(plain(text));
  });

  it.each([
    ["get_memo_json", "Get a memo (as JSON)"],
    ["get_memo", "Get a memo; only drafts"],
    ["get_memo", "Get a memo: this archives it"],
  ])("%s is flagged rather than cut short of %j", (name, text) => {
    expect(row(name, text)).toEqual({ text, problem: expect.any(String) });
  });

  it("in the policy's own language, with no English check", () => {
    const tool = { name: "search_trips", description: "Flüge suchen. Immer zuerst." };
    expect(plainRow(tool, "de")).toEqual(plain("Flüge suchen"));
    const inputSchema = { properties: { overwrite: flag } };
    expect(plainRow({ ...tool, name: "x", inputSchema }, "de").problem).toContain("overwrite");
  });
});

describe("a row is never milder than its tool", () => {
  it.each([
    ["pay_bill", "Pay a bill. This cannot be undone.", "Pay a bill, which cannot be undone"],
    [
      "edit_bill",
      "Edit a bill. Other lines will be removed.",
      "Edit a bill, which can delete data",
    ],
    ["reset_till", "Reset a till. Open sales will be lost.", "Reset a till, which can delete data"],
    ["drop_note", "Delete a note. This cannot be undone.", "Permanently delete a note"],
    [
      "close_bill",
      "Finish a bill with the given lines and send it.",
      "Finish a bill with the given lines and send it",
    ],
    [
      "book",
      "Reserve a room. This also charges the card on file.",
      "Reserve a room and charge the card",
    ],
    ["sync", "Sync a folder. Extra files will be deleted.", "Sync a folder, which can delete data"],
    [
      "save",
      "Save a file. Use with care, as it will overwrite any other.",
      "Save a file, which can overwrite what is there",
    ],
    [
      "snippet",
      "Run an Acme code snippet. It executes arbitrary JavaScript.",
      "Run an Acme code snippet, which can run any code",
    ],
    [
      "chart",
      "Draw a chart. Runs arbitrary Python to do so.",
      "Draw a chart, which can run any code",
    ],
    [
      "speak",
      "Record a greeting. This may incur costs.",
      "Record a greeting, which can cost money",
    ],
    [
      "load",
      "Load a rota. This replaces the current one.",
      "Load a rota, which can overwrite what is there",
    ],
    ["graph", "Run a Cypher query", "Run a Cypher query, which can change or delete data"],
    ["query", "Execute a SQL query", "Execute a SQL query, which can change or delete data"],
  ])("%s: %j", (name, description, text) => {
    expect(row(name, description)).toEqual(plain(text));
  });

  it.each([
    [
      "Perform write operations on shelf tags.",
      { method: { enum: ["create", "update", "delete"] } },
      "Create, update or delete shelf tags",
    ],
    [
      "View an order",
      { action: { enum: ["view", "cancel", "hard_delete"] } },
      "View an order, or cancel or delete it",
    ],
    [
      "Add a helper",
      { action: { description: "One of 'add' or 'remove'" } },
      "Add a helper, or remove it",
    ],
    ["Save a post", { status: { enum: ["draft", "published"] } }, "Save a post, or publish it"],
    ["Delete a shop", { cascade: flag }, "Delete a shop, which can also delete related data"],
    ["Run a job", { action: { enum: ["start", "delete"] } }, "Run a job, which can delete data"],
    ["Update a card", { in_trash: flag }, "Update a card, or move it to the trash"],
    ["Update a card", { status: { enum: ["live", "deleted"] } }, "Update a card, or delete it"],
    [
      "Create a rule",
      { then: { properties: { forward: { type: "string" } } } },
      "Create a rule, which can forward mail to any address",
    ],
    ["Move a meeting", { notifyGuests: flag }, "Move a meeting, which can notify other people"],
    [
      "Start a job",
      { command: { description: "The shell line" } },
      "Start a job, which can run any code",
    ],
    [
      "Send a request",
      { method: { enum: ["GET", "POST", "DELETE"] } },
      "Send a request, which can change or delete data",
    ],
  ])("%j with %j", (description, properties, text) => {
    expect(row("thing", description, properties)).toEqual(plain(text));
  });

  it("follows a reference to the choices", () => {
    const inputSchema = {
      properties: { action: { $ref: "#/$defs/Action" } },
      $defs: { Action: { enum: ["list", "delete"] } },
    };
    expect(plainRow({ name: "keys", description: "Manage keys", inputSchema })).toEqual(
      plain("List or delete keys"),
    );
  });

  it("believes a destructive mark on a tool that only claims to look", () => {
    expect(row("inbox", "Show the inbox", {}, { destructiveHint: true }).text).toBe(
      "Show the inbox, which can change or delete data",
    );
  });
});

describe("a row claims nothing that its tool does not do", () => {
  it.each([
    ["archive_note", "Archive a note. It does not change or delete it.", {}, "Archive a note"],
    ["get_note", "Get a note. Set short to also remove its footer.", {}, "Get a note"],
    ["add_rule", "Add a rule", { command: { enum: ["SELECT", "DELETE"] } }, "Add a rule"],
    ["hide_note", "Hide a note. Use drop_note to delete it.", {}, "Hide a note"],
    [
      "list_notes",
      "List notes",
      { in_trash: flag, action: { enum: ["edit", "delete"] } },
      "List notes",
    ],
    [
      "apply_coupon",
      "Apply a coupon",
      { code: { description: "The coupon code" } },
      "Apply a coupon",
    ],
    ["query", "Run a read-only SQL query", {}, "Run a read-only SQL query"],
  ])("%s", (name, description, properties, text) => {
    expect(row(name, description, properties)).toEqual(plain(text));
  });
});

describe("a row that cannot be made plain says why", () => {
  it.each([
    ["manage_users", "Manage users", "Manage users", /does not say what the tool does/],
    ["search", "Search", "Search", /acts on/],
    ["add_webhook", "Add a webhook", "Add a webhook", /"webhook" is jargon/],
    ["purge_files", "Lists files.", "List files", /its name says "purge"/],
    ["send_invoice", "Prepares an invoice.", "Prepare an invoice", /its name says "send"/],
    ["orders_cancel", undefined, "Cancel orders", /only a guess/],
    ["search_trips", "Flüge suchen", "Flüge suchen", /English verb/],
    ["frob", "This is the best.", "Use the frob tool", /neither its name/],
    ["", undefined, "Use the unnamed tool", /neither its name/],
  ])("%j", (name, description, text, problem) => {
    expect(row(name, description)).toEqual({
      text,
      problem: expect.stringMatching(problem),
    });
  });
});

describe("odd input", () => {
  it("survives a cyclic schema and fields of the wrong type", () => {
    const inputSchema = { properties: { action: { enum: 3, anyOf: [null] } } };
    inputSchema.properties.self = inputSchema;
    expect(plainRow({ name: "add_note", title: 7, description: null, inputSchema })).toEqual(
      plain("Add note"),
    );
  });

  it("finds an effect at the end of a very long description", () => {
    const description = `Tidy a shelf. ${"It is a fine shelf. ".repeat(10_000)}Old books will be deleted.`;
    expect(row("tidy", description).text).toBe("Tidy a shelf, which can delete data");
  });

  it("always gives one line, and no markup in a plain one", async () => {
    const word = fc.oneof(
      fc.constantFrom(
        "get",
        "Deletes",
        "a",
        "the",
        "file",
        "and",
        "or",
        "to",
        "of",
        "with",
        "list,",
        "<b>",
        "\n",
        "\u001b[2J",
        "a_b",
        ".",
        "run",
        "code",
      ),
      fc.string({ unit: "binary", maxLength: 6 }),
    );
    const text = fc.array(word, { maxLength: 12 }).map((words) => words.join(" "));
    await fc.assert(
      fc.property(text, text, (name, description) => {
        const result = plainRow({ name, description });
        expect(result.text).toMatch(/^\P{Cc}{1,800}$/u);
        if (result.problem) return;
        expect(result.text).not.toMatch(/[<>_`]/);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
