import type { Stored } from "../baselines/baselines.ts";
import { locateChange } from "../capture/pictures.ts";
import { isSameCapture, type Capture, type Picture } from "../capture/types.ts";
import type { Finding } from "../shared/finding.ts";
import { hash } from "../shared/project.ts";
import type { Memory } from "./memory.ts";
import { isMatch, type Checker, type Judgement, type OpenShot } from "./result.ts";

const RETAKES = 5;

type Comparison = Pick<Judgement, "verdict" | "reason" | "approved">;

/** Captures a shot and compares it with its baseline. */
export async function judgeShot(
  open: OpenShot,
  stored: Stored,
  checker: Checker,
  memory: Memory,
): Promise<Judgement & { current: Capture }> {
  let redrawn: Picture | undefined;

  const compare = async (current: Capture): Promise<Comparison> => {
    if (stored.state === "absent") return { verdict: "new" };
    if (stored.state === "unusable") {
      const { reason, png, record } = stored;
      const approved = png && record && { png, pixels: record.pixels, tree: record.tree };
      return { verdict: "unusable", reason, ...(approved && { approved }) };
    }
    const { pixels, tree } = stored.record;
    const isSameTree = current.tree === tree;
    if (current.pixels === pixels) {
      const approved = { png: current.png, pixels, tree };
      return isSameTree ? { verdict: "same" } : { verdict: "changed", approved };
    }

    const drawing = hash(JSON.stringify(stored.record), current.pixels);
    if (isSameTree && memory.has("drawn", drawing)) return { verdict: "equivalent" };
    redrawn ??= await (await checker.replayer()).draw(stored);
    if (!isSameTree || current.pixels !== redrawn.pixels) {
      return { verdict: "changed", approved: { ...redrawn, tree } };
    }
    memory.keep("drawn", drawing);
    return { verdict: "equivalent" };
  };

  // A match needs no second capture. Anything else may be a page that was still moving.
  let current = await open.capture();
  let comparison = await compare(current);
  for (let retake = 1; !isMatch(comparison.verdict); retake++) {
    const previous = current;
    current = await open.capture();
    if (isSameCapture(previous, current)) break;
    comparison = await compare(current);
    if (retake === RETAKES) {
      return { ...comparison, current, findings: [await instability(previous, current)] };
    }
  }
  return { ...comparison, current, findings: [] };
}

/** Says where two captures of the same shot differ. */
export async function instability(a: Capture, b: Capture): Promise<Finding> {
  const bounds = (await locateChange(a.png, b.png))?.bounds;
  const place = bounds ? `at x ${bounds.x}, y ${bounds.y}` : "in its accessibility tree";
  return {
    rule: "unstable",
    message: `The page keeps changing ${place}, so there is no one picture to approve. Stop or mask what changes, or wait for it with a \`see\` step.`,
  };
}
