import type { Locator, Page } from "@playwright/test";
import type { Step, Target } from "../shared/types.ts";
import { showsText } from "./shows-text.ts";
import { messageOf } from "../shared/project.ts";

export async function playStep(page: Page, step: Step): Promise<void> {
  try {
    await act(page, step);
  } catch (error) {
    const [cause] = messageOf(error).split("\n");
    const reason =
      error instanceof Error && error.name === "TimeoutError"
        ? "what it names is missing, hidden, covered or disabled"
        : cause;
    throw new Error(
      `The step ${JSON.stringify(step)} failed (${reason}). Fix the example, or its scene.`,
      { cause: error },
    );
  }
}

async function act(page: Page, step: Step): Promise<void> {
  if ("click" in step) {
    const control = locate(page, step.click);
    // Playwright waits for a held control to be released, but a person can click it as it is.
    await control.click({ force: (await control.getAttribute("aria-disabled")) === "true" });
    await parkPointer(page);
  } else if ("hover" in step) {
    await locate(page, step.hover).hover();
  } else if ("focus" in step) {
    // After a key, any key, the browser treats focus as the keyboard's.
    await page.keyboard.press("Shift");
    const isFocused = await locate(page, step.focus).evaluate((control) => {
      control.blur();
      control.focus();
      return control.matches(":focus-visible");
    });
    if (!isFocused) throw new Error("The control does not take keyboard focus.");
  } else if ("fill" in step) {
    await locate(page, step.fill).fill(step.text);
  } else if ("press" in step) {
    await page.keyboard.press(step.press);
  } else {
    await page.waitForFunction(showsText, step.see, { polling: 30 });
  }
}

/** A resting pointer would put hover into every later shot. */
export async function parkPointer(page: Page): Promise<void> {
  await page.mouse.move(-1, -1);
}

function locate(page: Page, { role, name }: Target): Locator {
  return page.getByRole(role as Parameters<Page["getByRole"]>[0], { name, exact: true });
}
