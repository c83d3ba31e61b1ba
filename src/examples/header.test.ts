import { expect, it } from "vitest";
import { splitHeader } from "./header.ts";

const CODE = "export default () => null;";

it.each(["\n", "\r\n"])("keeps the header out of the code that is copied (%j)", (lineEnd) => {
  const source = ["/*---", "title: Ready", "---*/", "", CODE].join(lineEnd);
  expect(splitHeader("a.tsx", source)).toMatchObject({ header: { title: "Ready" }, code: CODE });
});

it("needs no header", () => {
  expect(splitHeader("a.tsx", CODE)).toMatchObject({ header: { scenes: {} }, code: CODE });
});

it("names the file and a misspelt key, which would otherwise drop its shots", () => {
  const source = `/*---\nscenez: {}\n---*/\n${CODE}`;
  expect(() => splitHeader("a.tsx", source)).toThrow(/^a\.tsx[^]*scenez/);
});

it.each([
  "/*--- \ntitle: A\n---*/",
  "/* ---\ntitle: A\n---*/",
  "/**---\ntitle: A\n---*/",
  "/*---\ntitle: A\n--- */",
  "/*---\ntitle: A\n*/",
  "/*--- title: A ---*/",
  '"use client";\n/* ---\ntitle: A\n---*/',
])("refuses the mistyped header %j", (comment) => {
  expect(() => splitHeader("a.tsx", `${comment}\n${CODE}`)).toThrow(/^a\.tsx[^]*first line/);
});

it.each([
  ["{ a: { steps: [{ clik: Go }] } }", "one of click, hover"],
  ["{ Focus ring: {} }", "like focus-ring"],
])("says how to mend the scenes %s", (scenes, help) => {
  expect(() => splitHeader("a.tsx", `/*---\nscenes: ${scenes}\n---*/\n${CODE}`)).toThrow(help);
});
