import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import sharp from "sharp";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { runComment } from "./comment.ts";
import { BRANCH, publishPictures } from "./pictures-branch.ts";

const picture = (background, width = 40) =>
  sharp({ create: { width, height: 20, channels: 3, background } })
    .png()
    .toBuffer();
const [RED, BLUE] = [await picture("red"), await picture("blue")];
const SUMMARY = "1 cause\n\n<!-- crops 1 -->\n\nThe end";
const ARTIFACTS = [
  { id: 5, name: "site" },
  { id: 6, name: "visual-review.html" },
];

let scratch;
let remote;
const git = (...args) => execFileSync("git", ["-C", remote.url, ...args], { stdio: "pipe" });
const stored = () => `${git("ls-tree", "-r", "--name-only", BRANCH)}`.split("\n").filter(Boolean);
const foldersStored = () => [...new Set(stored().map((path) => path.split("/")[0]))];

beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "upfront-comment-"));
  remote = { url: join(scratch, "remote.git") };
  execFileSync("git", ["init", "--quiet", "--bare", remote.url]);
  vi.spyOn(console, "warn").mockImplementation(() => {});
  return () => rmSync(scratch, { recursive: true });
});

async function comment({
  summary,
  crops = {},
  comments = [],
  sha = "abc",
  pull = 7,
  open = [pull],
  token = "granted",
  prepare,
}) {
  const folder = mkdtempSync(join(scratch, "upload-"));
  mkdirSync(join(folder, "review-files"));
  if (summary) writeFileSync(join(folder, "summary.md"), summary);
  for (const [side, bytes] of Object.entries(crops)) {
    writeFileSync(join(folder, `review-files/cause-1-${side}.png`), bytes);
  }
  prepare?.(folder);

  // A stand-in for GitHub's API, with lists in pages as it gives them.
  const written = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    const answer = (data) => response.end(JSON.stringify(data));
    if (request.headers.authorization !== "Bearer granted") return response.writeHead(403).end();
    if (request.method !== "GET") {
      return answer(written.push({ method: request.method, pathname, ...(await json(request)) }));
    }
    const [page, size] = ["page", "per_page"].map((name) => Number(searchParams.get(name)));
    const paged = (list) => list.slice((page - 1) * size, page * size);
    if (pathname.endsWith("/artifacts")) return answer({ artifacts: paged(ARTIFACTS) });
    if (pathname.endsWith("/comments")) return answer(paged(comments));
    const isOwn = searchParams.get("head") === "fork:b";
    answer(paged(isOwn ? [{ number: pull, head: { sha } }] : open.map((number) => ({ number }))));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());

  const event = {
    repository: { url: `http://127.0.0.1:${server.address().port}`, clone_url: remote.url },
    workflow_run: {
      id: 1,
      conclusion: "failure",
      html_url: "run",
      head_sha: "abc",
      head_branch: "b",
      head_repository: { owner: { login: "fork" } },
      repository: { html_url: "repository" },
    },
  };
  const eventFile = join(scratch, "event.json");
  writeFileSync(eventFile, JSON.stringify(event));
  await runComment([folder], { GITHUB_EVENT_PATH: eventFile, GITHUB_TOKEN: token });
  return written;
}

it("says where it must run, and when GitHub refuses its token", async () => {
  await expect(runComment([scratch], {})).rejects.toThrow("runs in GitHub Actions");
  await expect(comment({ token: "expired" })).rejects.toThrow("status 403");
});

it("posts once, and after that edits its own comment and no one else's", async () => {
  const [first] = await comment({ summary: "2 changed" });
  expect(first).toMatchObject({ method: "POST", pathname: "/issues/7/comments" });
  expect(first.body).toMatch(/failed on abc[^]*2 changed/);
  expect(first.body).toContain("[Open the report](run/artifacts/6)");

  const comments = [
    ...Array(150).fill({ id: 1, user: { login: "someone" }, body: first.body }),
    { id: 2, user: { login: "github-actions[bot]" }, body: first.body },
  ];
  expect(await comment({ summary: "3 changed", comments })).toMatchObject([
    { method: "PATCH", pathname: "/issues/comments/2", body: expect.stringContaining("3 changed") },
  ]);
});

it("says nothing about a commit that is no longer the head", async () => {
  expect(await comment({ summary: "old", sha: "newer", crops: { after: RED } })).toEqual([]);
  expect(`${git("branch")}`).toBe("");
});

it("says so when there is no report", async () => {
  expect((await comment({}))[0].body).toContain("no visual review");
});

it("mentions no one, and fits GitHub's limit", async () => {
  const [{ body }] = await comment({ summary: "@team".repeat(50_000) });
  expect(body).not.toContain("@team");
  expect(body.length).toBeLessThan(65_536);
});

it("keeps the summary's own pictures, links and HTML as text", async () => {
  const [{ body }] = await comment({ summary: "![a](x.png) [b](y)\n\n[c]: z\n<img src=w>" });
  expect(body).not.toMatch(/\]\([xy]|\]: z|<img/);
  expect(body.replaceAll("\u2060", "")).toContain("<img src=w>");
});

it("shows a cause's crops, from a branch that holds those very bytes", async () => {
  const [{ body }] = await comment({ summary: SUMMARY, crops: { before: RED, after: BLUE } });
  expect(body).toMatch(/1 cause\n\n\| Before \| After \|\n.*\n.*\n\nThe end/);
  const paths = [
    ...body.matchAll(/\(repository\/blob\/visual-review-pictures\/(.*?)\?raw=true\)/g),
  ];
  expect(paths.map(([, path]) => git("show", `${BRANCH}:${path}`))).toEqual([RED, BLUE]);
});

it("keeps the branch to one commit, with the latest pictures of open pull requests", async () => {
  await comment({ summary: SUMMARY, crops: { after: RED }, pull: 1 });
  await comment({ summary: SUMMARY, crops: { after: RED }, pull: 2, open: [1, 2] });
  await comment({ summary: SUMMARY, crops: { after: RED }, pull: 3, open: [1, 2, 3] });
  await comment({ summary: SUMMARY, crops: { after: BLUE }, pull: 3, open: [2, 3] });
  expect(stored().map((path) => [path[0], git("show", `${BRANCH}:${path}`)])).toEqual([
    ["2", RED],
    ["3", BLUE],
  ]);
  expect(`${git("rev-list", "--count", BRANCH)}`.trim()).toBe("1");
});

it("loses nothing when another pull request's run pushes first", async () => {
  const publish = (pull, listOpenPulls) =>
    publishPictures({ remote, pull, pictures: [{ name: "a.png", bytes: RED }], listOpenPulls });
  const open = async () => [1, 2];
  await publish(
    1,
    vi.fn(open).mockImplementationOnce(() => publish(2, open).then(open)),
  );
  expect(foldersStored()).toEqual(["1", "2"]);
});

it("still posts when the push is refused", async () => {
  git("config", "receive.maxInputSize", "1");
  const [{ body }] = await comment({ summary: SUMMARY, crops: { after: RED } });
  expect(body).toMatch(/was refused[^]*The end/);
  expect(body).not.toContain("![");
});

it("leaves alone a branch of that name that it did not make", async () => {
  const tree = `${git("hash-object", "-w", "-t", "tree", "--stdin")}`.trim();
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  const commit = `${git(...author, "commit-tree", "-m", "Mine", tree)}`.trim();
  git("branch", BRANCH, commit);
  expect((await comment({ summary: SUMMARY, crops: { after: RED } }))[0].body).toContain(
    "was refused",
  );
  expect(`${git("rev-parse", BRANCH)}`.trim()).toBe(commit);
});

it.each([
  ["a page", Buffer.from("<script>alert(1)</script>")],
  ["a picture with something after it", Buffer.concat([RED, Buffer.from("more")])],
  ["half a picture", RED.subarray(0, 60)],
  [
    "a picture with metadata",
    await sharp(RED)
      .withExif({ IFD0: { Copyright: "text" } })
      .png()
      .toBuffer(),
  ],
  ["a picture too large for a crop", await picture("red", 5000)],
])("publishes no upload that is %s", async (_, before) => {
  const [{ body }] = await comment({ summary: SUMMARY, crops: { before, after: BLUE } });
  expect(body).toContain("| After |");
  expect(stored().map((path) => git("show", `${BRANCH}:${path}`))).toEqual([BLUE]);
});

// Making a symbolic link needs a privilege on Windows.
it.skipIf(process.platform === "win32")("follows no link out of the upload", async () => {
  writeFileSync(join(scratch, "outside"), "Not for the comment");
  const prepare = (folder) => symlinkSync(join(scratch, "outside"), join(folder, "summary.md"));
  expect((await comment({ prepare }))[0].body).toContain("no visual review");
});
