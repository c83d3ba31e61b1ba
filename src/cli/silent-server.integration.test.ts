import { expect, test } from "vitest";
import { useCommand } from "./test-support/command.ts";

const upfront = useCommand({ withPeers: true });

// The server leaves after 55 s, so a client that waits its default minute fails for another cause.
const SILENT = "process.stdin.resume(); setTimeout(process.exit, 55_000).unref()";

test("the command gives up on a server that never answers", () => {
  expect(upfront.run(["tools", "--", process.execPath, "-e", SILENT])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("timed out"),
  });
}, 150_000);
