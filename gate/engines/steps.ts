import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Step, Target } from "../shared/types.ts";
import { messageOf } from "../shared/project.ts";
import { showsText } from "../capture/shows-text.ts";
import type { EngineFrame, Point } from "./frame.ts";

/** WebDriver cannot find by role and name. */
declare const TestingLibraryDom: typeof import("@testing-library/dom");
const TESTING_LIBRARY = "@testing-library/dom/dist/@testing-library/dom.umd.min.js";

/** Plays a scene's step with the engine's own pointer and keyboard. */
export async function playStep(frame: EngineFrame, step: Step): Promise<void> {
  try {
    await act(frame, step);
  } catch (error) {
    const [cause] = messageOf(error).split("\n");
    throw new Error(
      `The step ${JSON.stringify(step)} failed (${cause}). Fix the page, or the step.`,
      { cause: error },
    );
  }
}

async function act(frame: EngineFrame, step: Step): Promise<void> {
  if ("click" in step) {
    await frame.click(await reach(frame, step.click, "point"));
  } else if ("hover" in step) {
    await frame.movePointer(await reach(frame, step.hover, "point"));
  } else if ("focus" in step) {
    await reach(frame, step.focus, "focus");
  } else if ("fill" in step) {
    await reach(frame, step.fill, "focus");
    await frame.run(replaceText, step.text);
  } else if ("press" in step) {
    const { Key } = await import("selenium-webdriver");
    const name = step.press.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toUpperCase();
    const key = step.press.length === 1 ? step.press : Key[name as keyof typeof Key];
    if (typeof key !== "string") throw new Error("WebDriver has no such key");
    await frame.driver.actions({ async: true }).sendKeys(key).perform();
  } else {
    await frame.until(() => frame.run(showsText, step.see), "the text never showed");
  }
}

async function reach(frame: EngineFrame, target: Target, purpose: Purpose): Promise<Point> {
  if (await frame.run(() => typeof TestingLibraryDom === "undefined")) {
    const file = createRequire(import.meta.url).resolve(TESTING_LIBRARY);
    await frame.run((source) => void window.eval(source), readFileSync(file, "utf8"));
  }
  const failure = "what it names is missing, hidden, covered or disabled";
  return frame.until(() => frame.run(findControl, target, purpose), failure);
}

type Purpose = "point" | "focus";

// The functions below run in the page.

/** The middle of a control, once it is ready for the pointer or has taken the keyboard's focus. */
function findControl({ role, name }: Target, purpose: Purpose): Point | undefined {
  const control = TestingLibraryDom.queryByRole(document.body, role, { name });
  if (!control || control.matches(":disabled")) return undefined;
  if (purpose === "focus") {
    control.blur();
    control.focus({ focusVisible: true });
  } else {
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  const { x, y, width, height } = control.getBoundingClientRect();
  const middle = { x: x + width / 2, y: y + height / 2 };
  const hit = document.elementFromPoint(middle.x, middle.y);
  const isReached =
    purpose === "focus"
      ? document.activeElement === control
      : control.contains(hit) || hit?.closest("label")?.control === control;
  return isReached ? middle : undefined;
}

/** In one edit, as a paste makes it. */
function replaceText(text: string): void {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) field.select();
  else if (field) getSelection()?.selectAllChildren(field);
  document.execCommand(text ? "insertText" : "delete", false, text);
}
