import { readFileSync } from "node:fs";
import { groupBy } from "../../shared/group-by.ts";
import { connectToGitHub, type GitHub } from "./github.ts";
import { BRANCH, publishPictures, type Remote } from "./pictures-branch.ts";
import { readCrops, readSummary, type Crop } from "./upload.ts";

const MARKER = "<!-- upfront-visual-review -->";
/** GitHub refuses a comment of more than 65,536 characters. */
const LONGEST_SUMMARY = 60_000;
const NO_SUMMARY = "There is no visual review, because the run stopped before it.";
const REPORT = "visual-review.html";

/** The workflow run that checked the pull request. */
interface Run {
  id: number;
  conclusion: string;
  html_url: string;
  head_sha: string;
  head_branch: string;
  head_repository: { owner: { login: string } };
  repository: { html_url: string };
}

interface Comment {
  id: number;
  body?: string;
  user: { login: string } | null;
}

/** `upfront-gate comment FOLDER`, in a job that a `workflow_run` event started. The folder is that run's upload. */
export async function runComment([folder, ...rest]: string[], env = process.env): Promise<number> {
  if (!folder || folder.startsWith("-") || rest.length > 0) {
    throw new Error("The comment command takes one argument: the folder of the review report.");
  }
  const { GITHUB_EVENT_PATH: eventFile, GITHUB_TOKEN: token } = env;
  const event = eventFile && JSON.parse(readFileSync(eventFile, "utf8"));
  if (!event?.workflow_run || !token) {
    throw new Error(
      "The comment command runs in GitHub Actions, on a workflow_run event, with GITHUB_TOKEN set. Copy the workflows from the package's workflows/ folder.",
    );
  }
  const { url, clone_url } = event.repository;
  await updateComment(connectToGitHub(url, token), event.workflow_run, folder, {
    url: clone_url,
    token,
  });
  return 0;
}

/** Writes the gate's result on its pull request, in place of the last such comment if there is one. */
async function updateComment(
  github: GitHub,
  run: Run,
  folder: string,
  remote: Remote,
): Promise<void> {
  // The event names no pull request for a fork, and a number in the artifact could name any.
  const pulls = await github.list<{ number: number; head: { sha: string } }>("pulls", {
    head: `${run.head_repository.owner.login}:${run.head_branch}`,
  });
  const pull = pulls.find(({ head }) => head.sha === run.head_sha)?.number;
  if (pull === undefined) return;

  const thread = `issues/${pull}/comments`;
  const own = (await github.list<Comment>(thread)).find(
    ({ user, body }) => user?.login === "github-actions[bot]" && body?.startsWith(MARKER),
  );
  const artifacts = await github.list<{ id: number; name: string }>(
    `actions/runs/${run.id}/artifacts`,
    {},
    "artifacts",
  );
  const listOpenPulls = async () =>
    (await github.list<{ number: number }>("pulls", { state: "open" })).map((it) => it.number);

  const crops = readCrops(folder);
  const isPublished = await publishPictures({ remote, pull, pictures: crops, listOpenPulls }).then(
    () => true,
    (error) => void console.warn(`The pictures were not pushed. ${error.message}`),
  );
  // Unlike the raw host, this address also works in a private repository.
  const pictures = `${run.repository.html_url}/blob/${BRANCH}/${pull}`;
  const body = [
    MARKER,
    describeRun(run, artifacts.find(({ name }) => name === REPORT)?.id),
    ...(crops.length > 0 && !isPublished
      ? [`There are no pictures here, because the push to \`${BRANCH}\` was refused.`]
      : []),
    withCrops(readSummary(folder) ?? NO_SUMMARY, isPublished ? crops : [], pictures),
  ].join("\n\n");
  await (own
    ? github.send("PATCH", `issues/comments/${own.id}`, { body })
    : github.send("POST", thread, { body }));
}

function describeRun({ conclusion, head_sha, html_url }: Run, reportId?: number): string {
  return [
    `The gate ${conclusion === "success" ? "passed" : "failed"} on ${head_sha}.`,
    ...(reportId ? [`**[Open the report](${html_url}/artifacts/${reportId})**.`] : []),
    `[The run](${html_url}) has the log and the other artifacts.`,
  ].join(" ");
}

/** Puts each cause's crops in place of its marker. */
function withCrops(summary: string, crops: Crop[], address: string): string {
  let text = summary.slice(0, LONGEST_SUMMARY);
  for (const [cause, sides] of groupBy(crops, (crop) => crop.cause)) {
    const rows = [
      sides.map(({ side }) => (side === "before" ? "Before" : "After")),
      sides.map(() => "---"),
      sides.map(({ side, name }) => `![Cause ${cause}, ${side}](${address}/${name}?raw=true)`),
    ];
    text = text.replace(
      `<!-- crops ${cause} -->`,
      rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n"),
    );
  }
  return text;
}
