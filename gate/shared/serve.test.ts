import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeFile } from "./files.ts";
import { serveFolder } from "./serve.ts";

async function serveWith(file) {
  const root = mkdtempSync(join(tmpdir(), "upfront-serve-"));
  writeFile(join(root, file), "Found");
  const { url, close } = await serveFolder(join(root, "site"));
  onTestFinished(() => close().then(() => rmSync(root, { recursive: true })));
  return url;
}

test.each(["c#.html", "@modal.js", "a, b & c.png", "100%25.html", "café.html"])(
  "a file named %s is served at its encoded address",
  async (name) => {
    const url = await serveWith(`site/${name}`);
    const response = await fetch(`${url}${encodeURIComponent(name)}?v=1`);
    expect(await response.text()).toBe("Found");
  },
);

test("an encoded slash does not lead out of the folder", async () => {
  const url = await serveWith("private.txt");
  expect((await fetch(`${url}..%2Fprivate.txt`)).status).toBe(404);
});
