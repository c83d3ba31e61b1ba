import { BRANCH, publishPictures } from "./pictures-branch.js";
import { readCrops, readSummary } from "./upload.js";

const MARKER = "<!-- upfront-visual-review -->";
// GitHub refuses a comment of more than 65,536 characters.
const LONGEST_SUMMARY = 60_000;
const NO_SUMMARY = "There is no visual review, because the run stopped before it.";
const REPORT = "visual-review.html";

/**
 * @typedef {object} GitHub The part of Octokit that is used.
 * @property {<Item>(route: string, parameters: object) => Promise<Item[]>} paginate
 * @property {(route: string, parameters: object) => Promise<unknown>} request
 *
 * @typedef {object} Run
 * @property {number} id
 * @property {string} conclusion
 * @property {string} html_url
 * @property {string} head_sha
 * @property {string} head_branch
 * @property {{ owner: { login: string } }} head_repository
 * @property {{ html_url: string }} repository
 */

/**
 * Writes the gate's result on its pull request, over the last such comment if there is one.
 * @param {GitHub} github
 * @param {{ repo: { owner: string, repo: string }, payload: { workflow_run: Run } }} context
 * @param {string} folder What the pull request's run uploaded.
 * @param {{ url: string, token?: string }} remote Where to keep the pictures.
 * @returns {Promise<void>}
 */
export async function updateComment(
  github,
  { repo, payload: { workflow_run: run } },
  folder,
  remote,
) {
  // The event names no pull request for a fork, and a number in the artifact could name any.
  /** @type {{ number: number, head: { sha: string } }[]} */
  const pulls = await github.paginate("GET /repos/{owner}/{repo}/pulls", {
    ...repo,
    head: `${run.head_repository.owner.login}:${run.head_branch}`,
  });
  const pull = pulls.find(({ head }) => head.sha === run.head_sha);
  if (!pull) return;

  const thread = { ...repo, issue_number: pull.number };
  /** @type {{ id: number, body?: string, user: { login: string } | null }[]} */
  const comments = await github.paginate(
    "GET /repos/{owner}/{repo}/issues/{issue_number}/comments",
    thread,
  );
  const own = comments.find(
    ({ user, body }) => user?.login === "github-actions[bot]" && body?.startsWith(MARKER),
  );

  /** @type {{ id: number, name: string }[]} */
  const artifacts = await github.paginate(
    "GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts",
    { ...repo, run_id: run.id },
  );
  const listOpenPulls = async () => {
    /** @type {{ number: number }[]} */
    const open = await github.paginate("GET /repos/{owner}/{repo}/pulls", {
      ...repo,
      state: "open",
    });
    return open.map(({ number }) => number);
  };

  const crops = readCrops(folder);
  const isPublished = await publishPictures({
    remote,
    pull: pull.number,
    pictures: crops,
    listOpenPulls,
  }).then(
    () => true,
    (error) => void console.warn(`The pictures were not pushed. ${error.message}`),
  );
  // Unlike the raw host, this address also works in a private repository.
  const pictures = `${run.repository.html_url}/blob/${BRANCH}/${pull.number}`;
  const body = [
    MARKER,
    describeRun(run, artifacts.find(({ name }) => name === REPORT)?.id),
    ...(crops.length > 0 && !isPublished
      ? [`There are no pictures here, because the push to \`${BRANCH}\` was refused.`]
      : []),
    withCrops(readSummary(folder) ?? NO_SUMMARY, isPublished ? crops : [], pictures),
  ].join("\n\n");
  await (own
    ? github.request("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}", {
        ...repo,
        comment_id: own.id,
        body,
      })
    : github.request("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", {
        ...thread,
        body,
      }));
}

/** @type {(run: Run, reportId: number | undefined) => string} */
const describeRun = ({ conclusion, head_sha, html_url }, reportId) =>
  [
    `The gate ${conclusion === "success" ? "passed" : "failed"} on ${head_sha}.`,
    ...(reportId ? [`**[Open the report](${html_url}/artifacts/${reportId})**.`] : []),
    `The built site is among [the run's artifacts](${html_url}#artifacts).`,
  ].join(" ");

/**
 * Puts each cause's crops in place of its marker.
 * @type {(summary: string, crops: import("./upload.js").Crop[], address: string) => string}
 */
const withCrops = (summary, crops, address) => {
  let text = summary.slice(0, LONGEST_SUMMARY);
  for (const [cause, sides] of Map.groupBy(crops, (crop) => crop.cause)) {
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
};
