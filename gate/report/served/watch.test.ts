import { mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeFile } from "../../shared/files.ts";
import { watchFiles } from "./watch.ts";

test("a folder is still watched after a build has deleted it and made it again", async () => {
  const project = mkdtempSync(join(tmpdir(), "upfront-watch-"));
  const write = (file) => writeFile(join(project, file), `${Math.random()}`);
  write("dist/pages/a.html");
  const onChange = vi.fn();
  const onError = vi.fn();
  const stop = await watchFiles([`${project.replaceAll("\\", "/")}/dist/**`], onChange, onError);
  onTestFinished(() => stop().then(() => rmSync(project, { recursive: true })));

  const notices = async (act) => {
    onChange.mockClear();
    act();
    await vi.waitUntil(() => onChange.mock.calls.length > 0, { timeout: 20_000 });
  };
  for (const name of ["b", "c"]) {
    await notices(() => {
      rmSync(join(project, "dist"), { recursive: true });
      write("dist/pages/a.html");
    });
    await notices(() => write(`dist/pages/${name}.html`));
  }
  // Many editors save by renaming.
  write("draft");
  await notices(() => renameSync(join(project, "draft"), join(project, "dist/pages/a.html")));
  expect(onError).not.toHaveBeenCalled();
});
