import { expect, screen, userEvent, waitFor } from "storybook/test";
import type { Step, Target } from "../../src/examples/header.ts";
import { showsText } from "../../gate/capture/shows-text.ts";

const patience = { timeout: 10_000 };

// The whole document, since menus and sheets are drawn in portals.
const find = ({ role, name }: Target) => screen.findByRole(role, { name }, patience);

/** An example's scene as a play function. */
export async function play(steps: readonly Step[]): Promise<void> {
  await waitFor(() => expect(document.querySelector("[data-upfront]")).toBeVisible(), patience);
  for (const step of steps) await playStep(step);
}

async function playStep(step: Step): Promise<void> {
  if ("click" in step) await userEvent.click(await find(step.click));
  else if ("hover" in step) await userEvent.hover(await find(step.hover));
  else if ("focus" in step) (await find(step.focus)).focus();
  else if ("press" in step) await userEvent.keyboard(`{${step.press}}`);
  else if ("fill" in step) {
    await userEvent.clear(await find(step.fill));
    await userEvent.paste(step.text);
  } else {
    await waitFor(() => {
      if (!showsText(step.see)) throw new Error(`The page does not show "${step.see}".`);
    }, patience);
  }
}
