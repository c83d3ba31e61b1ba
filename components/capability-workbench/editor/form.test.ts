import { expect, it } from "vitest";
import { readForm, valuesOf } from "./form";

const markdown = { name: "tone", description: "Be warm", body: "Smile." };
const local = { name: "orders", command: "serve", args: ["--port", "1"] };
const remote = { name: "orders", type: "http", url: "https://a.example" };
const originals = { skill: markdown, subagent: { ...markdown, maxTurns: 12 }, local, remote };

function edit(form, typed, original = originals[form]) {
  const kind = ["local", "remote"].includes(form) ? "mcp" : form;
  return readForm(kind, { ...valuesOf(kind, original), ...typed }, original, ["Taken"]);
}

it.each([
  ["skill", "name", " ", "requiredFault"],
  ["skill", "name", "Reply Tone", "nameFault"],
  ["skill", "name", "a--b", "nameFault"],
  ["skill", "name", "../tone", "nameFault"],
  ["skill", "name", "a".repeat(65), "lengthFault"],
  ["skill", "name", "taken", "takenFault"],
  ["skill", "description", "é".repeat(1025), "lengthFault"],
  ["subagent", "maxTurns", "-1", "maxTurnsFault"],
  ["subagent", "maxTurns", "1.5", "maxTurnsFault"],
  ["subagent", "maxTurns", "1e3", "maxTurnsFault"],
  ["local", "name", "store credit", "serverNameFault"],
  ["local", "command", "", "requiredFault"],
  ["local", "env", "A=1\nB", "pairFault"],
  ["local", "env", "A=1\nA=2", "repeatFault"],
  ["remote", "url", "a.example", "urlFault"],
  ["remote", "url", "https://", "urlFault"],
  ["remote", "url", "wss://a.example", "urlFault"],
])("refuses a bad value in the %s form's %s (%#)", (form, key, text, label) => {
  expect(edit(form, { [key]: text }).errors).toEqual({ [key]: expect.objectContaining({ label }) });
});

it.each([
  ["skill", "name", " tone-2 ", "tone-2"],
  ["skill", "body", "    code\n", "    code\n"],
  ["skill", "allowedTools", "Bash(git add *)\r\n\n Read ", ["Bash(git add *)", "Read"]],
  ["subagent", "maxTurns", " 7 ", 7],
  ["local", "env", "URL=a?b=c\nEMPTY=", { URL: "a?b=c", EMPTY: "" }],
  ["remote", "headers", "Origin: https://a.example", { Origin: "https://a.example" }],
  ["remote", "url", "${BASE:-https://a.example}/mcp", "${BASE:-https://a.example}/mcp"],
])("reads the %s form's %s", (form, key, text, value) => {
  const document = { ...originals[form], [key]: value };
  expect(edit(form, { [key]: text })).toStrictEqual({ document, errors: {} });
});

it.each(["", " ", "0", "00"])("leaves maxTurns out for %j", (maxTurns) => {
  expect(edit("subagent", { maxTurns })).toStrictEqual({ document: markdown, errors: {} });
});

it.each([
  ["subagent", { ...markdown, name: "Old Name", tools: [], model: "small" }],
  ["local", { ...local, args: ["", " a "], env: { PEM: "one\ntwo" }, timeout: 5 }],
])("keeps exactly what was not touched in the %s form", (form, original) => {
  const document = { ...original, description: "New" };
  expect(edit(form, { description: "New" }, original)).toStrictEqual({ document, errors: {} });
});

it("keeps only the fields of the chosen connection, and checks them afresh", () => {
  expect(edit("local", { type: "http", url: remote.url }).document).toStrictEqual(remote);
  expect(edit("remote", { type: "ws" }).errors.url.values).toEqual({ scheme: "wss" });
});
